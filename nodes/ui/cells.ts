// What each UI node looks like, worked out from its settings. The editor's scene view goes by this too.
import { clamp, colourNumberOf, type Face, NONE, type Style, type Vector } from '../../runtime/index.ts';
import type { Cell } from './layout.ts';

export const MAX_ITEMS = 16;
/** More key bindings than this go into two columns. */
const MAX_BINDINGS_DOWN = 6;

/** The colours and the shapes of a UI with no UI Style. */
export const USUAL = {
  text: '#ffffff',
  panel: '#151b30',
  button: '#2c375a',
  accent: '#3f7fe8',
  rounding: 4,
  border: 4,
};

export function usualStyle(screenHeight: number): Style {
  const [text, panel, button, accent] = [USUAL.text, USUAL.panel, USUAL.button, USUAL.accent].map(colourNumberOf);
  const size = Math.max(6, Math.round(screenHeight / 22.5));
  return { ...USUAL, text, panel, button, accent, size, font: NONE, panelImage: NONE, buttonImage: NONE };
}

/** One UI node of one instance. */
interface Source {
  /** An input, or something of its `Shown`. */
  readonly get: <Value>(name: string) => Value;
  readonly translate: (text: string) => string;
  readonly sizeOf: (image: number) => Vector | undefined;
  readonly style: Style;
  readonly screen: Vector;
  readonly isOnScreen: boolean;
  /** It has a panel behind it. */
  readonly isBacked: boolean;
  /** The cells of the widgets that are wired into it. */
  readonly children: readonly Cell<never>[];
}

/** What only the running game knows of a widget. */
export interface Shown {
  readonly share?: number;
  readonly value?: string | boolean;
  readonly page?: string;
  readonly letters?: number;
  readonly isAsking?: boolean;
  readonly isPressable?: boolean;
  readonly bindings?: readonly (readonly [name: string, controls: string])[];
}

type Plan = (source: Source) => Cell<never>;

const rowOf = ({ size }: Style): number => Math.round(size * 1.75);
const gapOf = ({ size }: Style): number => Math.round(size / 3);
const paddingOf = ({ size }: Style): number => Math.round(size * 0.8);

/** `letters` is its usual width, in text sizes. */
function sized({ get, style }: Source, letters: number, height = rowOf(style)): Cell<never> {
  const { x, y } = get<Vector>('size');
  return { width: x > 0 ? x : style.size * letters, height: y > 0 ? y : height, isRigid: x > 0 };
}

function control(source: Source, letters: number, face: Face): Cell<never> {
  return { ...sized(source, letters), face, item: 0, isOff: !source.get('available') };
}

function words({ style, isBacked }: Source, text: string, more: Partial<Face & { kind: 'label' }>): Face {
  return {
    kind: 'label',
    text,
    size: style.size,
    colour: style.text,
    align: 0.5,
    down: 0.5,
    hasRim: !isBacked,
    ...more,
  };
}

function buttons({ get, translate, style }: Source, name: string, letters: number): Cell<never>[] {
  return get<string[]>(name)
    .slice(0, MAX_ITEMS)
    .map((text, item) => ({
      face: { kind: 'button', text: translate(text) },
      item,
      width: style.size * letters,
      height: rowOf(style),
    }));
}

function panel({ get, style }: Source, children: readonly Cell<never>[]): Cell<never> {
  const hasBackground = get<boolean>('background');
  const [gap, { x, y }] = [get<number>('spacing') * gapOf(style), get<Vector>('size')];
  const frame = {
    face: hasBackground ? ({ kind: 'panel' } as const) : undefined,
    padding: hasBackground ? paddingOf(style) : 0,
  };
  return { ...frame, children, gap, isRow: get('direction') === 'row', width: x, height: y, isRigid: x > 0 };
}

const textOf = ({ get, translate }: Source, name = 'text'): string => translate(get(name));

export const PLANS: Readonly<Record<string, Plan | undefined>> = {
  'ui/panel': (source) => panel(source, source.children),
  'ui/menu'(source) {
    const { get, style, children } = source;
    const whole = panel(source, [...children, ...buttons(source, 'buttons', get('direction') === 'row' ? 8 : 11)]);
    if (get('title') === '') return whole;
    const size = style.size * 1.5;
    const face = words(source, textOf(source, 'title'), { size, hasRim: !get('background') });
    const items = { children: whole.children, gap: whole.gap, isRow: whole.isRow };
    return { ...whole, isRow: false, children: [{ face, height: Math.round(size * 1.6) }, items] };
  },
  'ui/label'(source) {
    const { get, style } = source;
    const size = style.size * get<number>('scale');
    const align = ['left', 'centre', 'right'].indexOf(get('align')) / 2;
    const face = words(source, textOf(source), {
      size,
      align,
      ...(get<boolean>('accented') && { colour: style.accent }),
    });
    return { ...sized(source, 11, Math.round(size * (1.25 * Math.max(1, get('lines')) + 0.25))), face };
  },
  'ui/picture'(source) {
    const [image, { size }] = [source.get<number>('image'), source.style];
    const { x, y } = source.sizeOf(image) ?? { x: 4 * size, y: 4 * size };
    return {
      ...sized(source, x / size, y),
      face: { kind: 'picture', image },
      item: source.get('isPressable') ? 0 : undefined,
    };
  },
  'ui/button': (source) => control(source, 9, { kind: 'button', text: textOf(source) }),
  'ui/slider': (source) =>
    control(source, 18, {
      kind: 'slider',
      text: textOf(source),
      share: source.get('share') ?? 0.5,
      from: source.get('text') ? 0.55 : 0,
    }),
  'ui/toggle'(source) {
    const [text, value] = [textOf(source), source.get<Shown['value']>('value')];
    if (typeof value !== 'string')
      return control(source, 14, { kind: 'toggle', text, isOn: value ?? source.get('start') });
    return control(source, 18, { kind: 'button', text, value: `‹ ${source.translate(value)} ›` });
  },
  'ui/bar'(source) {
    const { get, style, isOnScreen } = source;
    const share = clamp(get<number>('value') / get<number>('max'), 0, 1) || 0;
    const box = isOnScreen
      ? sized(source, 9, Math.round(style.size * (get('text') ? 1.3 : 0.75)))
      : sized(source, 20 / style.size, 4);
    return { ...box, face: { kind: 'bar', text: textOf(source), share, colour: get('colour') } };
  },
  'ui/text-input': (source) =>
    control(source, 14, {
      kind: 'field',
      text: source.get('value') ?? source.get('start'),
      hint: textOf(source, 'hint'),
      most: source.get('maxLength'),
    }),
  'ui/key-bindings'({ get, translate, style }) {
    const cells = (get<Shown['bindings']>('bindings') ?? []).map(
      ([text, value], item): Cell<never> => ({
        face: { kind: 'button', text: translate(text), value: translate(value) },
        item,
        width: style.size * 17,
        height: rowOf(style),
      }),
    );
    const [gap, down] = [gapOf(style), cells.length > MAX_BINDINGS_DOWN ? Math.ceil(cells.length / 2) : cells.length];
    const columns = [cells.slice(0, down), cells.slice(down)].filter(({ length }) => length > 0);
    return { isRow: true, gap, children: columns.map((children) => ({ children, gap })) };
  },
  'ui/dialogue'(source) {
    const { get, style, screen } = source;
    const [gap, padding, height] = [
      gapOf(style),
      paddingOf(style),
      Math.round(style.size * 1.25 * Math.max(1, get('lines'))),
    ];
    const manner = { align: 0, down: 0, hasRim: false };
    const speaker = {
      face: words(source, textOf(source, 'speaker'), { ...manner, colour: style.accent }),
      height: Math.round(style.size * 1.3),
    };
    const page = { face: words(source, get('page') ?? textOf(source), { ...manner, letters: get('letters') }), height };
    const side = height + (get('speaker') ? speaker.height + gap : 0);
    const portrait: Cell<never> = {
      face: { kind: 'picture', image: get('portrait') },
      width: side,
      height: side,
      isRigid: true,
    };
    const speech = { children: get('speaker') ? [speaker, page] : [page], gap };
    const isWaiting = get('letters') === Infinity && !(get('isAsking') && get<string[]>('choices').length > 0);
    const mark = {
      face: words(source, isWaiting ? '▼' : '', { size: style.size * 0.7, colour: style.accent, hasRim: false }),
      height: style.size,
    };
    const corner = { children: [{ height: side - style.size }, mark], width: style.size, isRigid: true };
    const box: Cell<never> = {
      face: { kind: 'panel' },
      isRow: true,
      gap: padding,
      padding,
      children: get('portrait') === NONE ? [speech, corner] : [portrait, speech, corner],
    };
    const answers = get('isAsking') ? buttons(source, 'choices', 17) : [];
    const choices = { isRow: true, children: [{}, { children: answers, gap: gap / 2, isRigid: true }] };
    const children =
      answers.length === 0 ? [box] : get<string>('anchor').startsWith('top') ? [box, choices] : [choices, box];
    return { width: Math.min(screen.x * 0.94, style.size * 36), gap, children };
  },
};
