// The widgets through which a player sets something: Slider, Toggle and Text Input. Each can stand for a variable or an option.
import {
  clamp,
  type Column,
  type DataColumn,
  type EventOutput,
  type Game,
  pickedVariable,
  type Plain,
} from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { pick } from '../engine-ports.ts';
import { boolean, flow, number, text } from '../ports.ts';
import { settingOf, type UiPart } from './board.ts';
import { addWidget, Handling } from './handling.ts';
import { CONTROL, IN, UI } from './ports.ts';

/** Of a slider with no step: how many presses of a key take it from end to end, and how many places the pointer has. */
const STEPS = { key: 10, pointer: 100 };

interface Setter extends UiPart {
  readonly config: { readonly variable: string };
  readonly outputs: { readonly changed: EventOutput; readonly value: Column | DataColumn };
}

function variable(...options: string[]): ReturnType<typeof pick<'variable'>> {
  return pick('variable', { options, none: 'none', summary: 'A variable or an option, which it shows and changes.' });
}

function pickedBy({ table, config }: Setter, row: number, game: Game): ReturnType<typeof pickedVariable> {
  return pickedVariable(game, config.variable, Math.abs(table.id.data[row]));
}

function valueOf<Value extends Plain>(part: Setter, row: number, game: Game): Value {
  const picked = pickedBy(part, row, game);
  return (
    picked ? picked.owner.read(part.config.variable, picked.row) : part.table.read(`${part.id}.outputs.value`, row)
  ) as Value;
}

/** A choice reads as true unless it is at its first word. */
function mirror(part: Setter, row: number, game: Game, value = valueOf(part, row, game)): void {
  const words = pickedBy(part, row, game)?.limits.options;
  part.table.write(`${part.id}.outputs.value`, row, words ? value !== words[0] : value);
}

function change(part: Setter, row: number, game: Game, value: Plain): void {
  if (value === valueOf(part, row, game)) return;
  const picked = pickedBy(part, row, game);
  picked?.owner.write(part.config.variable, picked.row, value);
  mirror(part, row, game, value);
  part.outputs.changed.raise(row);
}

function start(part: Setter, row: number, game: Game): void {
  mirror(part, row, game, pickedBy(part, row, game) ? undefined : settingOf(part, row, 'start'));
}

function follow(part: Setter, game: Game): void {
  for (let row = 0; part.config.variable !== '' && row < part.table.started; row++) mirror(part, row, game);
}

export const slider = defineNode({
  ...UI,
  id: 'ui/slider',
  title: 'Slider',
  summary: 'Lets the player set a number, such as a volume, by dragging or with left and right.',
  keywords: ['volume', 'range', 'option', 'ui', 'widget'],
  inputs: {
    in: IN,
    text: text('Slider'),
    variable: variable('number'),
    start: number(0.5, { advanced: true, summary: 'Its first value, if it has no variable.' }),
    min: number(0, { advanced: true, summary: 'Unless its variable has a least.' }),
    max: number(1, { advanced: true, summary: 'Unless its variable has a most.' }),
    step: number(0, { min: 0, advanced: true, summary: 'Its values are this far apart. With 0 it slides freely.' }),
    ...CONTROL,
  },
  outputs: { changed: flow(), value: number() },
  install(part, game) {
    const { inputs } = part;
    const rangeOf = (row: number): [min: number, length: number] => {
      const { min = inputs.min.data[row], max = inputs.max.data[row] } = pickedBy(part, row, game)?.limits ?? {};
      return [min, Math.max(0, max - min)];
    };
    const set = (row: number, above: number): void => {
      const [min, length] = rangeOf(row);
      const step = inputs.step.data[row] || length / STEPS.pointer;
      const value = min + clamp(Math.round(above / step) * step || 0, 0, length);
      change(part, row, game, Math.round(value * 1e9) / 1e9);
    };
    const above = (row: number): number => valueOf<number>(part, row, game) - rangeOf(row)[0];
    addWidget(game, part, {
      shown: (row) => ({ share: clamp(above(row) / rangeOf(row)[1], 0, 1) || 0 }),
      drag: (row, share) => set(row, share * rangeOf(row)[1]),
      nudge: (row, way) => set(row, above(row) + way * (inputs.step.data[row] || rangeOf(row)[1] / STEPS.key)),
    });
  },
  start,
  loops: { looks: follow },
});

export const toggle = defineNode({
  ...UI,
  id: 'ui/toggle',
  title: 'Toggle',
  summary:
    'A switch that the player turns on and off. With a choice as its variable, such as Language, it goes through the words.',
  keywords: ['checkbox', 'switch', 'selector', 'language', 'option', 'ui', 'widget'],
  inputs: {
    in: IN,
    text: text('Toggle'),
    variable: variable('boolean', 'choice'),
    start: boolean(false, { advanced: true, summary: 'Its first value, if it has no variable.' }),
    ...CONTROL,
  },
  outputs: { changed: flow(), value: boolean() },
  install(part, game) {
    const nudge = (row: number, way: number): void => {
      const [value, words] = [valueOf<string | boolean>(part, row, game), pickedBy(part, row, game)?.limits.options];
      change(part, row, game, words ? words.at((words.indexOf(value as string) + way) % words.length) : !value);
    };
    addWidget(game, part, {
      shown: (row) => ({ value: valueOf(part, row, game) }),
      press: (row) => nudge(row, 1),
      nudge,
    });
  },
  start,
  loops: { looks: follow },
});

export const textInput = defineNode({
  ...UI,
  id: 'ui/text-input',
  title: 'Text Input',
  summary:
    "A box that the player types into, in any script and with a phone's keyboard too. Meanwhile the game gets no keys.",
  keywords: ['text field', 'name entry', 'keyboard', 'type', 'edit box', 'ui', 'widget'],
  inputs: {
    in: IN,
    hint: text('Type here', { summary: 'It shows while the box is empty.' }),
    variable: variable('text'),
    start: text('', { advanced: true, summary: 'Its first value, if it has no variable.' }),
    maxLength: number(24, { min: 1, max: 1000, advanced: true }),
    edit: flow({ advanced: true, summary: 'Begins the typing, as a press on it does.' }),
    ...CONTROL,
  },
  outputs: { submitted: flow({ summary: 'Fires on Enter.' }), changed: flow({ advanced: true }), value: text() },
  install(part, game) {
    addWidget(game, part, {
      shown: (row) => ({ value: valueOf<string>(part, row, game) }),
      type: (row, typed) =>
        change(part, row, game, Array.from(typed).slice(0, Math.max(0, part.inputs.maxLength.data[row])).join('')),
      submit: (row) => part.outputs.submitted.raise(row),
    });
  },
  start,
  loops: {
    looks(part, game) {
      follow(part, game);
      for (let row = part.table.first; row < part.table.started; row++)
        if (part.inputs.edit.data[row] !== 0) game.service(Handling).edited.set(part, row);
    },
  },
});
