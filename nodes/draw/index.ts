// Actions that draw. What they draw shows until the next tick, or the next frame if a Task runs them every frame.
import { FORMS, type Game, type Handle, type Stroke, type Vector } from '../../runtime/index.ts';
import { defineNode } from '../define-node.ts';
import { anchor, DRAWN } from '../drawn-ports.ts';
import { choice, colour, flow, number, text, vector } from '../ports.ts';

const at = { ...vector(0, 0, { unit: 'px', summary: 'In the scene.' }), self: 'position' } as const;
const paint = { colour: colour(), opacity: DRAWN.opacity };
const drawing = { kind: 'action', forDrawing: true, outputs: { then: flow() } } as const;

interface Context {
  readonly inputs: { readonly colour: number; readonly opacity: number };
  readonly game: Game;
  readonly node: number;
  readonly self: Handle;
}

function draw({ inputs, game, node, self }: Context, { x, y }: Vector, stroke: Stroke): void {
  const [table, layer] = [game.instances.runningTable(self), game.instances.layerOf(self)];
  game.drawing.add(node, { stroke, table, layer, x, y, colour: inputs.colour, opacity: inputs.opacity });
}

export const line = defineNode({
  ...drawing,
  id: 'draw/line',
  drawsVectors: true,
  title: 'Draw Line',
  summary: 'Draws a line, for this tick or this frame.',
  keywords: ['debug', 'laser', 'aim'],
  inputs: {
    do: flow(),
    from: at,
    to: vector(0, 0, { unit: 'px' }),
    width: number(1, { unit: 'px', min: 0 }),
    ...paint,
  },
  do(context) {
    const { from, to, width } = context.inputs;
    draw(context, from, { kind: 'line', toX: to.x - from.x, toY: to.y - from.y, width });
  },
});

export const shape = defineNode({
  ...drawing,
  id: 'draw/shape',
  drawsVectors: true,
  title: 'Draw Shape',
  summary: 'Draws a rectangle, an ellipse or a triangle around a point, for this tick or this frame.',
  keywords: ['debug', 'circle', 'box', 'rectangle'],
  subtitle: 'form',
  inputs: {
    do: flow(),
    form: choice(FORMS),
    at,
    size: vector(16, 16, { unit: 'px' }),
    ...paint,
    outline: number(0, { unit: 'px', min: 0, advanced: true, summary: 'The width of its edge. 0 fills it.' }),
  },
  do(context) {
    const { form, size, outline } = context.inputs;
    draw(context, context.inputs.at, { kind: 'shape', form, width: size.x, height: size.y, outline });
  },
});

export const words = defineNode({
  ...drawing,
  id: 'draw/text',
  title: 'Draw Text',
  summary: 'Draws text at a point, for this tick or this frame.',
  keywords: ['debug', 'label', 'list'],
  inputs: {
    do: flow(),
    text: text('Text'),
    at,
    size: number(12, { unit: 'px', min: 1, max: 512 }),
    ...paint,
    anchor: { ...anchor, advanced: true, summary: 'Which point of the text lies there.' },
  },
  do(context) {
    const { inputs } = context;
    draw(context, inputs.at, { kind: 'text', text: inputs.text, size: inputs.size, anchor: inputs.anchor });
  },
});
