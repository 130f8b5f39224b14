// Saves what was just played in the preview as a replay.
import { pathsOf } from '../../compiler/project/files.ts';
import { formatJson } from '../../compiler/project/json-layout.ts';
import { freePath } from '../../compiler/project/paths.ts';
import { requestRecording } from '../preview/link.ts';
import { currentProject, transact } from '../project/store.ts';
import { setText } from '../script/script-edits.ts';
import { notify } from '../shell/notices.ts';
import { show } from '../shell/views.ts';

export function saveRecording(): void {
  requestRecording(({ replay, differs }) => {
    const path = freePath(pathsOf(currentProject()), 'replays/', 'replay', '.json');
    transact('Save replay', setText(path, formatJson(replay)));
    show({ kind: 'replay', id: path });
    if (differs)
      notify(
        'info',
        'The game was changed during this play. The test runs your input from the start, and ends differently. Watch it to see how.',
      );
  });
}
