// What copied nodes depend on, packed to travel with them: variables, inputs, assets, scripts, objects and more.
import * as z from 'zod';
import { filesOf } from '../../compiler/project/files.ts';
import { OPTION } from '../../compiler/project/options.ts';
import { GAME, type Graph, lookUp, type Project, scriptsOf } from '../../compiler/project/project.ts';
import { PROJECT_FORMAT } from '../../compiler/project/migrations.ts';
import { graphSchema, type Settings, settingsSchema } from '../../compiler/project/schema.ts';
import { toBase64 } from '../../compiler/bytes.ts';
import {
  type Mention,
  mentionsOfHeading,
  mentionsOfNode,
  mentionsOfRecords,
  mentionsOfScript,
  mentionsOfValue,
  type ThingKind,
} from '../search/mentions.ts';
import { isState, withStandIns } from './stand-ins.ts';

/** A project that holds nothing else. `variables` are those of the graph that the nodes were in. */
export const needsSchema = z.object({
  settings: settingsSchema,
  variables: graphSchema.shape.variables,
  texts: z.record(z.string(), z.string()).default({}),
  binaries: z.record(z.string(), z.base64()).default({}),
});
export type Needs = z.output<typeof needsSchema>;

class Gatherer {
  readonly settings: Partial<Record<keyof Settings, Record<string, unknown>>> = {};
  readonly variables: Graph['variables'] = {};
  readonly paths = new Set<string>();
  /** Those of the game. */
  readonly states = new Set<string>();
  private readonly pending: Mention[] = [];

  constructor(
    private readonly project: Project,
    private readonly from: Graph,
  ) {}

  gather(mentions: readonly Mention[]): void {
    this.follow(mentions);
    for (let next; (next = this.pending.pop()); ) this.take(next);
  }

  private follow(mentions: readonly Mention[]): void {
    for (const mention of mentions) this.pending.push(mention);
  }

  private list(name: keyof Settings, id: string, record: unknown): boolean {
    if (record === undefined || lookUp(this.settings[name], id)) return false;
    (this.settings[name] ??= {})[id] = record;
    return true;
  }

  private file(path: string | undefined): boolean {
    return path !== undefined && !this.paths.has(path) && Boolean(this.paths.add(path));
  }

  private take({ kind, id, owner }: Mention): void {
    const { project, from } = this;
    const { settings } = project;
    const is = (wanted: ThingKind, of?: string): boolean =>
      (kind ?? wanted) === wanted && (owner ?? of) === (of ?? owner);
    const variable =
      (is('variable', from.id) && lookUp(from.variables, id)) ||
      (is('variable', GAME) && lookUp(settings.variables, id));
    if (variable && variable === lookUp(from.variables, id)) this.variables[id] = variable;
    else if (variable) this.list('variables', id, variable);
    if (variable) this.follow(mentionsOfValue(project, from, variable.type, variable.value));
    if (id.startsWith(OPTION))
      this.list('options', id.slice(OPTION.length), lookUp(settings.options, id.slice(OPTION.length)));
    if (is('input')) this.list('inputs', id, lookUp(settings.inputs, id));
    if (is('tag')) this.list('tags', id, lookUp(settings.tags, id));
    if (is('message') && this.list('messages', id, lookUp(settings.messages, id)))
      this.follow(mentionsOfRecords(project, id));
    if (is('table') && this.file(lookUp(project.tables, id)?.file)) this.follow(mentionsOfRecords(project, id));
    if (is('asset') && this.list('assets', id, lookUp(settings.assets, id))) this.file(settings.assets[id].file);
    const script = is('script') ? lookUp(scriptsOf(project), id) : undefined;
    if (script && this.file(script) && this.list('scripts', id, { file: script }))
      this.follow(mentionsOfScript(project, script));
    const game = project.graphs[GAME];
    if (is('node', GAME) && isState(lookUp(game.nodes, id))) {
      this.states.add(id);
      this.file(game.file);
    }
    const graph = is('graph') ? lookUp(project.graphs, id) : undefined;
    if (graph?.kind === 'scene' && this.file(graph.file))
      for (const { type, value } of Object.values(graph.variables))
        this.follow(mentionsOfValue(project, graph, type, value));
    if (graph && ['object', 'subgraph', 'effect'].includes(graph.kind) && this.file(graph.file)) {
      const inside = Object.keys(graph.nodes).flatMap((node) => mentionsOfNode(project, graph, node));
      // What is another graph's own travels in that graph's file.
      this.follow(
        [...mentionsOfHeading(project, graph), ...inside].filter(
          (one) => !lookUp(graph.variables, one.id) || one.kind !== undefined,
        ),
      );
    }
  }
}

/** Nothing, if the nodes depend on nothing. */
export function needsOf(project: Project, graph: Graph, nodes: readonly string[]): object | undefined {
  const gatherer = new Gatherer(project, graph);
  const copied = new Set(nodes);
  const isCopied = ({ kind, id, owner }: Mention): boolean => kind === 'node' && owner === graph.id && copied.has(id);
  gatherer.gather(nodes.flatMap((node) => mentionsOfNode(project, graph, node)).filter((one) => !isCopied(one)));
  const { settings, variables, paths, states } = gatherer;
  if (Object.keys({ ...settings, ...variables }).length + paths.size === 0) return undefined;
  const files = [...filesOf(withStandIns(project, states))].filter(([path]) => paths.has(path));
  const packed = (isBinary: boolean, pack: (bytes: Uint8Array) => string): Record<string, string> =>
    Object.fromEntries(
      files.flatMap(([path, bytes]) => (path in project.binaries === isBinary ? [[path, pack(bytes)]] : [])),
    );
  return {
    settings: { format: PROJECT_FORMAT, ...settings },
    variables,
    texts: packed(false, (bytes) => new TextDecoder().decode(bytes)),
    binaries: packed(true, toBase64),
  };
}
