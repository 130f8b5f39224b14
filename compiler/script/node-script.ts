// The script that a Script node has picked, and its ports as the project knows them.
import type { NodeDefinition } from '../../nodes/define-node.ts';
import type { Port, Ports } from '../../nodes/ports.ts';
import { consult } from '../memory.ts';
import { mapValues } from '../plain-data.ts';
import { byId, lookUp, type Project, scriptsOf } from '../project/project.ts';
import { recordIdIn } from '../project/records.ts';
import type { RecordKind } from '../project/schema.ts';
import { spelt } from './identifiers.ts';
import { skipsScripts } from './parsers.ts';
import { readScript, type Script } from './read-script.ts';

// Other folders take it from here, since the editor's build replaces parsers.ts only for the files beside it.
export { skipsScripts };

export function scriptOf(
  project: Project,
  { definedBy }: NodeDefinition,
  set: Readonly<Record<string, unknown>>,
): Script | undefined {
  const path = definedBy === undefined || skipsScripts() ? undefined : lookUp(scriptsOf(project), set[definedBy]);
  const file = path === undefined ? undefined : consult(project, path, ({ texts }) => lookUp(texts, path));
  return file && readScript(file).script;
}

/** A kind of record that the project lacks keeps its name, and is a problem of the script. */
export function withRecordIds(project: Project, ports: Ports): Ports {
  return mapValues(ports, (port) => {
    const written = recordIdIn(port.type);
    if (written === undefined) return port;
    const [root, wanted] = written.split('.');
    const kinds = byId<RecordKind>(root === 'tables' ? project.tables : (project.settings.messages ?? {}));
    const named = spelt(kinds.map(([id, kind]) => ({ id, name: kind.name })));
    const id = named.find((kind) => kind.name === wanted)?.id ?? written;
    return { ...port, type: (port.type.slice(0, -written.length) + id) as Port['type'] };
  });
}
