// The steps of the guided game. Whether one is done is read from the project, so undo goes back through them.
import { GAME, type Graph, lookUp } from '../../compiler/project/project.ts';
import type { Moment } from '../../runtime/browser/preview/protocol.ts';
import type { View } from '../shell/views.ts';
import {
  adding,
  type Cue,
  type End,
  filling,
  isWired,
  labelled,
  pickingFromStarterSet,
  typing,
  unwiring,
  wiring,
  wiringToNew,
} from './cues.ts';
import { coinsPlaced, inputIn, type Made, nodeIn, scoreName, settingOf } from './made.ts';

export interface Step {
  readonly title: string;
  readonly text: string;
  /** The view that it is done in. */
  readonly view?: View;
  readonly cues: readonly Cue[];
  readonly isDone: boolean;
  /** For one that is done by playing: whether this moment of the preview does it. */
  readonly isPlayed?: (moment: Moment) => boolean;
  /** The game is restarted for it, since earlier play may have used up what it needs. */
  readonly playsAfresh?: boolean;
  /** No later step needs it. */
  readonly isOptional?: boolean;
}

const [SPRITE, PLATFORMER, SOUND, TEXT] = ['look/sprite', 'movement/platformer', 'sound/sound', 'look/text'];
const COLLECTIBLE = 'play/collectible';
const COINS = 3;
const PREVIEW = `${labelled('Preview')} iframe`;

export const EXPORT_STEP = 'Share it';

function graphView(graph?: Graph): View | undefined {
  return graph && { kind: 'graph', id: graph.id };
}

function artFor(graph: Graph | undefined, asset: string): Pick<Step, 'view' | 'cues' | 'isDone' | 'isOptional'> {
  const sprite = nodeIn(graph, SPRITE);
  return {
    view: graphView(graph),
    cues: sprite ? pickingFromStarterSet([sprite, 'image'], asset) : adding('sprite', [520, 60]),
    isDone: settingOf(graph, SPRITE, 'image') !== undefined,
    isOptional: true,
  };
}

function heroSteps(made: Made): Step[] {
  const { player } = made;
  const view = graphView(player);
  const [move, jump] = [inputIn(made, 'direction'), inputIn(made, 'button')];
  const [platformer, sprite, sound] = [PLATFORMER, SPRITE, SOUND].map((type) => nodeIn(player, type));
  const wires = {
    run: [
      [move, 'x'],
      [platformer, 'move'],
    ],
    jump: [
      [jump, 'pressed'],
      [platformer, 'jump'],
    ],
    look: [
      [platformer, 'velocity'],
      [sprite, 'animateBy'],
    ],
    sound: [
      [platformer, 'jumped'],
      [sound, 'play'],
    ],
  } satisfies Record<string, [End, End]>;
  const stray = player.wires.find(({ from, to }) => from === `${move}.pressed` && to === wires.jump[1].join('.'));
  const hasSound = isWired(player, ...wires.sound);
  return [
    {
      title: 'Choose a hero',
      text: 'An object is a graph of nodes. This is the Player’s, and its Sprite node draws it. Give that an image.',
      ...artFor(player, 'hero'),
    },
    {
      title: 'Read the keys',
      text: 'Add an Input node for Move, which is the arrows, W A S D or a stick.',
      view,
      cues: adding('input move', [30, 60]),
      isDone: move !== undefined,
    },
    {
      title: 'Run',
      text: 'Wire the Input’s x to a new Platformer, which knows all about running, falling and standing on ground.',
      view,
      cues: stray ? unwiring(stray, 'This wire is not from x') : wiringToNew(...wires.run, 'platformer', [270, 104]),
      isDone: isWired(player, ...wires.run) && !stray,
    },
    {
      title: 'Jump',
      text: 'Add an Input for Jump, and wire its pressed to the Platformer’s jump. Triangles carry things that happen, and the other ports carry values.',
      view,
      cues: jump ? wiring(...wires.jump) : adding('input jump', [30, 300]),
      isDone: isWired(player, ...wires.jump),
    },
    {
      title: 'Bring it to life',
      text: 'Wire the Platformer’s velocity to the Sprite’s animate by. The hero then turns, runs and leaps as it moves.',
      view,
      cues: wiring(...wires.look),
      isDone: isWired(player, ...wires.look),
      isOptional: true,
    },
    {
      title: 'Play',
      text: 'The game has been running all along. Click it, run with the arrows, and jump with Space.',
      view,
      cues: [{ at: PREVIEW, say: 'Click here, then run and jump' }],
      isDone: false,
      isPlayed: ({ watched }) => watched.pulses.includes(wires.jump[0].join('.')),
      isOptional: true,
    },
    {
      title: 'Jump higher',
      text: 'Change the Platformer’s jump height. Every edit reaches the running game, with no restart.',
      view,
      cues: filling([platformer, 'jumpHeight'], 'Type 80 and press Enter'),
      isDone: settingOf(player, PLATFORMER, 'jumpHeight') !== undefined,
      isOptional: true,
    },
    {
      title: 'Make a noise',
      text: 'Wire the Platformer’s jumped to a new Sound, and pick a sound for it.',
      view,
      cues: hasSound
        ? pickingFromStarterSet([sound, 'sound'], 'jump')
        : wiringToNew(...wires.sound, 'sound', [530, 240]),
      isDone: hasSound && settingOf(player, SOUND, 'sound') !== undefined,
      isOptional: true,
    },
  ];
}

function coinSteps(made: Made): Step[] {
  const { coin, level } = made;
  const [collectible, text] = [nodeIn(coin, COLLECTIBLE), nodeIn(level, TEXT)];
  const [score, lacking] = [scoreName(made), COINS - coinsPlaced(made)];
  const words = settingOf(level, TEXT, 'text');
  const showsScore = typeof words === 'object' || (typeof words === 'string' && words.includes('{'));
  const place = labelled(`Place ${coin?.name}`);
  const textCues = showsScore
    ? filling([text, 'anchor'], 'Choose “top left”')
    : filling([text, 'text'], `Type “Score {${score}}” and press Enter`);
  const picture = artFor(coin, 'coin');
  return [
    {
      title: 'Make a coin',
      text: 'Add a second object, and name it Coin.',
      cues: [{ at: labelled('Add object'), say: 'Click here' }],
      isDone: coin !== undefined,
    },
    {
      title: 'Make it shine',
      text: 'Name it, and give its Sprite an image.',
      ...picture,
      cues: [typing(labelled('New name'), 'Coin'), ...picture.cues],
    },
    {
      title: 'Make it count',
      text: 'Add a Collectible, which goes when it is touched, and have it add to a new variable of the game.',
      view: graphView(coin),
      cues: collectible
        ? [
            typing(`input${labelled('Name the variable')}`, 'score'),
            ...filling([collectible, 'addsTo'], 'Choose “New variable of the game”'),
          ]
        : adding('collectible', [200, 60]),
      isDone: score !== undefined,
    },
    {
      title: 'Place coins',
      text: `A scene is where objects are put. Place ${COINS} coins or more, where the hero can reach them.`,
      view: { kind: 'scene', id: level.id },
      cues: [
        { at: `${place}[aria-pressed=false]`, say: 'Click here' },
        {
          at: `.panel:has(${place}) ${labelled(`Scene ${level.name}`)}`,
          say: `Click near the ground: ${lacking} to go`,
        },
        { at: `${labelled('Scene tools')} ${labelled('Select')}`, say: 'Click here' },
      ],
      isDone: lacking <= 0,
    },
    {
      title: 'Show the score',
      text: 'A scene has a graph too. Add a Text to it, in a corner. What is in braces is filled in as the game runs.',
      view: graphView(level),
      cues: text ? textCues : adding('text', [200, 80]),
      isDone: showsScore && settingOf(level, TEXT, 'anchor') !== undefined,
      isOptional: true,
    },
  ];
}

function endingSteps(made: Made): Step[] {
  const { project, player, coin, won } = made;
  const last = nodeIn(player, 'play/on-none-left');
  const isForCoins = settingOf(player, 'play/on-none-left', 'of') === coin?.id;
  const goTo = nodeIn(player, 'state/go-to');
  const leadsToWon = [won, `${GAME}.${won}`].includes(settingOf(player, 'state/go-to', 'state') as string);
  const wire: [End, End] = [
    [last, 'fired'],
    [goTo, 'do'],
  ];
  const wonName = lookUp(project.graphs[GAME].nodes, won)?.set?.name as string | undefined;
  const winningCues = (): Cue[] => {
    if (!last) return adding(`on none left ${coin?.name.toLowerCase()}`, [270, 360]);
    if (!isForCoins) return filling([last, 'of'], `Choose “${coin?.name}”`);
    if (isWired(player, ...wire)) return filling([goTo, 'state'], `Choose “${wonName}”`);
    return wiringToNew(...wire, `go to state ${wonName?.toLowerCase()}`, [560, 400]);
  };
  return [
    {
      title: 'Add an ending',
      text: 'Add the ready-made Won screen. It is a scene of plain nodes, with a state of the game that shows it.',
      cues: [
        { at: { words: 'Add the Won screen' }, say: 'Choose this' },
        { at: `button${labelled('Ready-made screens')}`, say: 'Click here' },
      ],
      isDone: won !== undefined,
    },
    {
      title: 'Say how to win',
      text: 'When no coin is left, go to the state Won. That is two nodes and a wire.',
      view: graphView(player),
      cues: winningCues(),
      isDone: isForCoins && leadsToWon && isWired(player, ...wire),
    },
    {
      title: 'Win',
      text: 'Collect every coin. If one is out of reach, open the scene, drag it lower with Select, and press Restart.',
      playsAfresh: true,
      cues: [{ at: PREVIEW, say: 'Click here, and collect every coin' }],
      isDone: false,
      isPlayed: ({ state }) => state === wonName,
      isOptional: true,
    },
    {
      title: EXPORT_STEP,
      text: 'Export the game as one file, which plays in any browser with no network. Send it to a friend.',
      cues: [
        { at: { words: 'One HTML file' }, say: 'Click here' },
        { at: { words: 'Export' }, say: 'Click here' },
      ],
      isDone: false,
    },
  ];
}

export function stepsFor(made: Made): Step[] {
  return [...heroSteps(made), ...coinSteps(made), ...endingSteps(made)];
}
