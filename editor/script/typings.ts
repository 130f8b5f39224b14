// Declares a project's own things to Monaco, from the same tree of names that the checker goes by.
import { OUTPUT } from '../../compiler/check/references.ts';
import type { Project } from '../../compiler/project/project.ts';
import { fieldsOfType, recordType } from '../../compiler/project/records.ts';
import { itemTypeOf, nameOfType } from '../../compiler/project/values.ts';
import { type ScriptName, scriptNames } from '../../compiler/script/names.ts';
import type { Port, PortType } from '../../nodes/ports.ts';
import { SCRIPT_PORTS } from '../../nodes/script/api.ts';

const API = "import('./nodes/script/game-api')";
const TYPES: Partial<Record<PortType, string>> = {
  boolean: 'boolean',
  text: 'string',
  vector: 'Point',
  instance: 'Instance',
  object: 'GameObject',
  group: 'Group',
  tag: 'Tag',
  image: 'Image',
  sound: 'Sound',
  state: 'State',
  scene: 'Scene',
  input: 'Action',
};
const NAMED = ['Point', 'Instance', 'GameObject', 'Group', 'Tag', 'Image', 'Sound', 'State', 'Scene', 'Action', 'Hit'];

const FIXED = [
  `declare const defineNode: import('./nodes/script/api').DefineScript;`,
  `/** The running game: its instances, tiles, messages and sounds. */\ndeclare const game: ${API}.GameApi;`,
  ...SCRIPT_PORTS.map(
    (name) => `declare const ${name}: typeof import('./nodes/${name === 'record' ? 'script/api' : 'ports'}').${name};`,
  ),
  ...NAMED.map((name) => `type ${name} = ${API}.${name};`),
  ...['Field', 'Reading', 'Message'].map((name) => `type ${name}<T> = ${API}.${name}<T>;`),
  `declare const console: Record<'debug' | 'log' | 'info' | 'warn' | 'error', (...values: unknown[]) => void>;`,
  'declare function structuredClone<T>(value: T): T;',
];

function typeOf(project: Project, { type, options }: Pick<Port, 'type' | 'options'>): string {
  const item = itemTypeOf(type);
  if (item) return `readonly ${typeOf(project, { type: item })}[]`;
  if (type === 'choice') return options?.map((word) => JSON.stringify(word)).join(' | ') ?? 'string';
  if (!type.startsWith('record:')) return TYPES[type] ?? 'number';
  return `{ ${fieldsOfType(project, type)
    .map(([key, port]) => `${JSON.stringify(key)}: ${typeOf(project, port)}`)
    .join('; ')} }`;
}

function declarationOf(project: Project, { id, target, members }: ScriptName): [type: string, about?: string] {
  if (!target) return [`{\n${(members?.() ?? []).map((member) => propertyOf(project, member)).join('\n')}\n}`];
  if (target.kind === 'key')
    return [JSON.stringify(id), `The key of a field that holds ${nameOfType(target.type)}. Put it in [brackets].`];
  if (target.kind === 'constant') {
    const record = typeOf(project, { type: recordType(id) });
    return [
      target.type === 'message'
        ? `Message<${record}>`
        : target.type === 'table'
          ? `readonly Readonly<${record}>[]`
          : typeOf(project, target),
    ];
  }
  const { port, owner, variable } = target.field;
  const about = variable
    ? `A variable of ${owner.name}.`
    : [port.summary, port.unit && `In ${port.unit}.`].filter(Boolean).join(' ');
  if (target.kind === 'variable') return [port.type === 'vector' ? 'Readonly<Point>' : typeOf(project, port), about];
  return [`${id.includes(`.${OUTPUT}`) ? 'Reading' : 'Field'}<${typeOf(project, port)}>`, about];
}

function propertyOf(project: Project, name: ScriptName): string {
  const [type, about] = declarationOf(project, name);
  const comment = about ? `/** ${about.replaceAll('*/', '* /')} */ ` : '';
  return `${comment}${name.target?.kind === 'variable' ? '' : 'readonly '}${JSON.stringify(name.name)}: ${type};`;
}

export function typingsOf(project: Project): string {
  return [
    ...FIXED,
    ...scriptNames(project).map((root) => `declare const ${root.name}: ${declarationOf(project, root)[0]};`),
  ].join('\n');
}
