// The Dialogue part: something that is said, letter by letter, and the answers to it.
import { type Game, hasLeft } from '../../runtime/index.ts';
import { defineNode, type PartOf } from '../define-node.ts';
import { asset, fixed } from '../engine-ports.ts';
import { boolean, flow, list, number, text } from '../ports.ts';
import { raiseBranch } from './board.ts';
import { addWidget, Handling } from './handling.ts';
import { branchesFor, PLACE, UI } from './ports.ts';

const DIALOGUE = {
  inputs: {
    show: flow({
      summary: 'If this is not wired, it shows when it is switched on. If another is open, it waits its turn.',
    }),
    speaker: text(),
    text: text('Hello!', { prose: true, summary: 'An empty line begins a new page.' }),
    choices: fixed(list(text(), { prose: true, summary: 'The answers to its last page. Each gets a flow.' })),
    pauses: boolean(true, { summary: 'Game time stands still while it is open.' }),
    portrait: asset('image', { advanced: true }),
    speed: number(45, { unit: 'letters/s', min: 0, advanced: true, summary: '0 shows each page at once.' }),
    lines: number(3, {
      min: 1,
      max: 16,
      advanced: true,
      summary: 'How many it has room for. A longer page is set smaller.',
    }),
    close: flow({ advanced: true }),
    anchor: { ...PLACE.anchor, default: 'bottom', summary: 'Which part of the screen it is pinned to.' },
    offset: PLACE.offset,
  },
  outputs: {
    done: flow({ summary: 'Fires when the player has read it, after the flow of the answer.' }),
    open: boolean(false, { advanced: true }),
    answer: number(0, { advanced: true, summary: 'The place of the last answer, from 1.' }),
  },
  /** `turn` is 0 while it is closed, and higher for one that was shown later. */
  state: { turn: 0, page: 0, letters: 0, chosen: 0, wasOn: false, visit: 0 },
};

type Dialogue = PartOf<typeof DIALOGUE>;

interface Reading {
  readonly page: string;
  readonly isTyped: boolean;
  readonly isLast: boolean;
}

function readingOf({ inputs, state }: Dialogue, row: number, { translator }: Game): Reading {
  const pages = translator.of(inputs.text.data[row]).split(/\n\s*\n/);
  const page = pages[Math.min(state.page.data[row], pages.length - 1)];
  const isTyped = !(inputs.speed.data[row] > 0) || state.letters.data[row] >= Array.from(page).length;
  return { page, isTyped, isLast: state.page.data[row] >= pages.length - 1 };
}

function close({ outputs, state }: Dialogue, row: number): void {
  state.turn.data[row] =
    state.page.data[row] =
    state.letters.data[row] =
    state.chosen.data[row] =
    outputs.open.data[row] =
      0;
}

/** A press first finishes the typing, and then turns the page. */
function advance(part: Dialogue, row: number, game: Game): void {
  const { config, outputs, state } = part;
  const { page, isTyped, isLast } = readingOf(part, row, game);
  if (!isTyped) state.letters.data[row] = page.length;
  else if (!isLast) [state.page.data[row], state.letters.data[row]] = [state.page.data[row] + 1, 0];
  else if (config.choices.length === 0) {
    close(part, row);
    outputs.done.raise(row);
  }
}

export const dialogue = defineNode({
  ...UI,
  id: 'ui/dialogue',
  title: 'Dialogue',
  summary: 'Types out what someone says, and waits for a press or an answer. Wire "done" or an answer to the next one.',
  keywords: [
    'say',
    'talk',
    'speech',
    'conversation',
    'typewriter',
    'text box',
    'npc',
    'choices',
    'story',
    'dialog',
    'ui',
  ],
  branches: branchesFor('choices', 'choice'),
  ...DIALOGUE,
  install(part, game) {
    const { outputs, state } = part;
    addWidget(game, part, {
      modal: { chosen: state.chosen, turn: state.turn, advance: (row) => advance(part, row, game) },
      shown(row) {
        const { page, isTyped, isLast } = readingOf(part, row, game);
        return { page, letters: isTyped ? Infinity : Math.floor(state.letters.data[row]), isAsking: isTyped && isLast };
      },
      press(row, item) {
        close(part, row);
        outputs.answer.data[row] = item + 1;
        raiseBranch(part, `choice${item + 1}`, row);
        outputs.done.raise(row);
      },
    });
  },
  loops: {
    looks(part, game) {
      const { table, active, limits, wired, inputs, outputs, state } = part;
      let isAnyOpen = false;
      for (let row = table.first; row < table.started; row++) {
        const isOn = active.data[row] !== 0;
        const [show, stop] = [inputs.show.data[row], inputs.close.data[row]];
        if (hasLeft(limits, state.visit, row) || !isOn) {
          close(part, row);
          state.wasOn.data[row] = 0;
        }
        const shows = isOn && (wired.includes('show') ? show > stop : state.wasOn.data[row] === 0);
        state.wasOn.data[row] = Number(isOn);
        if (stop > show) close(part, row);
        else if (shows && state.turn.data[row] === 0) state.turn.data[row] = show || game.nextCommand();
        outputs.open.data[row] = Number(state.turn.data[row] !== 0);
        isAnyOpen ||= state.turn.data[row] !== 0;
      }
      const front = isAnyOpen ? game.service(Handling).board.modal() : undefined;
      if (front?.part !== part) return;
      state.letters.data[front.row] += inputs.speed.data[front.row] / game.description.tickRate;
      if (inputs.pauses.data[front.row] !== 0) game.clock.freeze();
    },
  },
});
