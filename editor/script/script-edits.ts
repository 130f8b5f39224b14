// Edits to scripts.
import { pathsOf } from '../../compiler/project/files.ts';
import { freePath } from '../../compiler/project/paths.ts';
import { type Edit, editProject } from '../project/edit.ts';

const NEW_SCRIPT = `export default defineNode({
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

export function addScript(id: string): Edit {
  return editProject((draft, project) => {
    const file = freePath(
      [...pathsOf(project), ...Object.values(project.settings.scripts).map((script) => script.file)],
      'scripts/',
      'script',
      '.ts',
    );
    draft.settings.scripts[id] = { file };
    draft.texts[file] = { text: NEW_SCRIPT };
  });
}

export function setText(path: string, text: string): Edit {
  return editProject((draft, project) => {
    if (project.texts[path]?.text !== text) draft.texts[path] = { text };
  });
}
