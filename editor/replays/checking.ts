// Runs all of a project's replays, and takes the preview to where the first of them fails.
import { isError } from '../../compiler/check/problem.ts';
import { replaysOf, stemOf } from '../../compiler/project/project.ts';
import { replayIn } from '../../compiler/project/replay-file.ts';
import { reasonOf } from '../../runtime/log.ts';
import type { Replay } from '../../runtime/replay.ts';
import { forgetVerdicts, play } from '../preview/link.ts';
import { caughtUp, usePreview } from '../preview/state.ts';
import { useCompiled } from '../project/compiled.ts';
import { currentProject } from '../project/store.ts';
import { notify } from '../shell/notices.ts';
import { fetchSecondStage } from '../shell/stages.tsx';
import { show } from '../shell/views.ts';

/** Or else why it cannot be read. */
export function readReplay(file: { text: string }): Replay | string {
  try {
    return replayIn(file);
  } catch (error) {
    return reasonOf(error);
  }
}

/** A play of the designer's own is left as it is. The replay's page then offers to go there. */
export async function checkAllReplays(): Promise<void> {
  const project = currentProject();
  const all = replaysOf(project).map((path) => ({ path, replay: readReplay(project.texts[path]) }));
  if (all.length === 0) return notify('info', 'There are no replays yet. Play, and then press Save as test.');
  (await fetchSecondStage()).compileIfBehind();
  if (useCompiled.getState().problems.some(isError))
    return notify('error', 'The replays cannot run while the project has errors. Mend those under Problems first.');
  await caughtUp();
  forgetVerdicts();
  const before = usePreview.getState();
  for (const { path, replay } of all) if (typeof replay !== 'string') play({ kind: 'checkAside', path, replay });
  await caughtUp();
  if (currentProject() !== project) return notify('info', 'The project changed while its replays ran. Run them again.');
  const { stops, generation, verdicts } = usePreview.getState();
  if (stops !== before.stops || generation !== before.generation)
    return notify('info', 'The replays were stopped before all had run.');
  // One that cannot even begin has no verdict.
  const failed = all.filter(({ path }) => verdicts.get(path)?.unmet.length !== 0);
  if (failed.length === 0)
    return notify('info', all.length === 1 ? 'The replay passes.' : `All ${all.length} replays pass.`);
  const [{ path, replay }] = failed;
  show({ kind: 'replay', id: path });
  if (typeof replay !== 'string' && usePreview.getState().moment?.untouched) play({ kind: 'check', path, replay });
  notify('error', `${failed.length} of ${all.length} failed: ${failed.map((one) => stemOf(one.path)).join(', ')}.`);
}
