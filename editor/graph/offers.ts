// What the node search offers: each node, and each node with something already picked.
import { isReference } from '../../compiler/check/references.ts';
import { type Shape, shapeFor } from '../../compiler/check/shape.ts';
import { worksInEffects } from '../../compiler/effects/glsl.ts';
import { wholeOf } from '../../compiler/project/bases.ts';
import { newId } from '../../compiler/project/ids.ts';
import { GAME, type Graph, type Project } from '../../compiler/project/project.ts';
import { subgraphsOf, USE } from '../../compiler/project/subgraphs.ts';
import type { NodeDefinition } from '../../nodes/define-node.ts';
import { library } from '../../nodes/library.ts';
import { addEffect, EFFECT_NAMES } from '../effects/effect-edits.ts';
import { choicesFor } from '../fields/choices.ts';
import type { Edit } from '../project/edit.ts';
import { addScript, SCRIPT_KINDS } from '../script/script-edits.ts';
import { addSubgraph } from '../subgraphs/subgraph-edits.ts';
import { type Creation, creationsFor } from './creations.ts';
import { whyNotAdd, whyNotUse } from './node-edits.ts';

export interface Offer {
  readonly key: string;
  readonly shape: Shape;
  /** The name of what is picked. */
  readonly detail: string;
  /** Shown only when searched for. */
  readonly specific: boolean;
  /** Makes what the node needs and the project lacks. */
  readonly prepare?: Edit;
  /** What `prepare` makes, if the designer should name that first. */
  readonly creation?: Creation;
  /** Why it cannot be added to this graph. */
  readonly refusal?: string;
}

function offersOf(project: Project, graph: Graph, definition: NodeDefinition): Offer[] {
  const offer = (set: Shape['set'], detail: string, specific: boolean, prepare?: Edit): Offer => {
    const prepared = prepare ? prepare(project) : project;
    return {
      key: `${definition.id} ${specific} ${JSON.stringify(prepare ? detail : set)}`,
      shape: shapeFor(prepared, prepared.graphs[graph.id], definition, set),
      detail,
      specific,
      prepare,
    };
  };
  if (definition.structure === 'use') {
    const id = newId();
    const uses = subgraphsOf(project).map(({ id: subgraph }): Offer => {
      const refusal = whyNotUse(project, graph, { type: USE, at: [0, 0], set: { subgraph } });
      return { ...offer({ subgraph }, '', refusal !== undefined), refusal };
    });
    return [...uses, offer({ subgraph: id }, 'new', false, addSubgraph(id))];
  }
  const name = definition.subtitle ?? '';
  const port = name ? definition.inputs[name] : undefined;
  if (definition.presets)
    return [
      offer({}, '', false),
      ...Object.keys(definition.presets.defaults).map((preset) => offer({ [name]: preset }, preset, true)),
    ];
  if (!port || !isReference(port.type))
    return [
      offer({}, '', false),
      ...Object.entries(definition.setups ?? {}).map(([use, set]) => offer(set, use, true)),
    ];

  const choices = choicesFor(project, graph, port).filter(
    ({ owner }) =>
      !owner || owner === graph || (port.type !== 'setting' && port.type !== 'property' && owner.id === GAME),
  );
  const picked = choices.map((choice) => offer({ [name]: choice.value }, choice.name, port.type !== 'input'));
  const plain = offer(
    port.missing && port.default === null && choices.length === 1 ? { [name]: choices[0].value } : {},
    '',
    false,
  );
  const id = newId();
  if (port.type === 'script') {
    const scripts = SCRIPT_KINDS.map((kind) =>
      offer({ [name]: id }, kind === 'action' ? 'new' : `new ${kind}`, kind !== 'action', addScript(id, kind)),
    );
    // A file that only exports functions is no node.
    return [...scripts, ...picked.filter(({ shape }) => shape.script)];
  }
  if (port.type === 'effect') {
    const lacking = EFFECT_NAMES.filter((effect) => !choices.some((choice) => choice.name === effect));
    return [plain, ...picked, ...lacking.map((effect) => offer({ [name]: id }, effect, true, addEffect(id, effect)))];
  }
  const fresh = (made: Creation, specific: boolean): Offer => ({
    ...offer({ [name]: made.value }, `new ${made.noun}`, specific, made.make(made.name)),
    creation: made,
  });
  const [creation] = creationsFor(graph, name, port);
  if (creation && port.type === 'object') {
    // A Weapon or a Spawner that made its own object would fill the game at once.
    const hasOther = choices.some(({ value }) => value !== graph.id);
    return [...(hasOther ? [plain] : []), fresh(creation, hasOther), ...picked];
  }
  if (creation) {
    const hasPlain = port.type !== 'variable' && picked.length > 0;
    return [...picked, fresh(creation, hasPlain), ...(hasPlain ? [plain] : [])];
  }
  if (port.type === 'input' && picked.length > 0) return picked;
  return [plain, ...picked];
}

export function offersFor(project: Project, graph: Graph): Offer[] {
  // A designer's own subgraphs come first.
  const all = [...library.values()]
    .filter((definition) => graph.kind !== 'effect' || worksInEffects(definition))
    .sort((a, b) => Number(b.id === USE) - Number(a.id === USE));
  return all.flatMap((definition) => {
    const offers = offersOf(project, graph, definition);
    const refusal = whyNotAdd(wholeOf(project, graph), definition.id);
    return refusal ? [{ ...offers[0], specific: true, refusal }] : offers;
  });
}
