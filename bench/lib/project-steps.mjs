// Runs in Node, bundled: times reading, compiling, exporting and editing a generated project.
import { produce } from 'immer';
import { Compiler } from '../../compiler/compile.ts';
import { ship } from '../../compiler/export/shipping.ts';
import { readProject } from '../../compiler/project/files.ts';
import { LARGE_EDITS, recompiledBetween } from '../../compiler/testing/large-project.ts';

export { loadChunks } from '../../compiler/export/chunks.ts';
export { largeProject } from '../../compiler/testing/large-project.ts';

async function timed(work) {
  const began = performance.now();
  return [await work(), performance.now() - began];
}

/** The files are copied, so that nothing is known of them from an earlier round. */
export async function timeSteps(files, chunks) {
  const copies = structuredClone(files);
  const [project, read] = await timed(() => readProject(copies));
  const [{ build, problems }, compile] = await timed(() => new Compiler().compile(project));
  if (problems.length > 0) throw new Error(problems[0].message);
  const [, exporting] = await timed(async () => (await ship(project, build, chunks)).file('html'));

  const compiler = new Compiler(), edits = [];
  let [edited, before] = [project, compiler.compile(project, 'probed')];
  for (const [title, touched, change] of LARGE_EDITS) {
    const next = (edited = produce(edited, (draft) => void change(draft)));
    const [after, ms] = await timed(() => compiler.compile(next, 'probed'));
    const recompiled = recompiledBetween(before, after);
    edits.push({ title, ms, recompiled: recompiled.length, needless: recompiled.filter((id) => !touched.includes(id)).length });
    before = after;
  }
  return { read, compile, exporting, edits };
}
