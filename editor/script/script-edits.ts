// Edits to scripts.
import { pathsOf } from '../../compiler/project/files.ts';
import { freePath } from '../../compiler/project/paths.ts';
import { type Edit, editProject } from '../project/edit.ts';

export const SCRIPT_KINDS = ['action', 'value', 'part'] as const;

const ACTION = `export default defineNode({
  inputs: { run: flow(), amount: number(1) },
  outputs: { then: flow(), total: number() },
  state: { sum: 0 },
  run({ inputs, outputs, state, log }) {
    state.sum += inputs.amount;
    outputs.total = state.sum;
    log('The total is', state.sum);
  },
});
`;

const VALUE = `export default defineNode({
  kind: 'value',
  inputs: { amount: number(1) },
  outputs: { result: number() },
  compute({ inputs, outputs }) {
    outputs.result = inputs.amount * 2;
  },
});
`;

const PART = `export default defineNode({
  kind: 'part',
  inputs: { speed: number(90, { unit: '°/s' }) },
  update({ inputs, self, delta }) {
    game.setAngle(self, game.angle(self) + inputs.speed * delta);
  },
});
`;

export function addScript(id: string, kind: (typeof SCRIPT_KINDS)[number] = 'action'): Edit {
  return editProject((draft, project) => {
    const file = freePath(
      [...pathsOf(project), ...Object.values(project.settings.scripts).map((script) => script.file)],
      'scripts/',
      'script',
      '.ts',
    );
    draft.settings.scripts[id] = { file };
    draft.texts[file] = { text: { action: ACTION, value: VALUE, part: PART }[kind] };
  });
}

export function setText(path: string, text: string): Edit {
  return editProject((draft, project) => {
    if (project.texts[path]?.text !== text) draft.texts[path] = { text };
  });
}
