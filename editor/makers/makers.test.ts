import { expect, test } from 'vitest';
import { blankRaster, decodePng, wordsOf } from '../../compiler/assets/raster.ts';
import { bring, png } from '../../compiler/import/testing/importing.ts';
import { describeImage } from '../../compiler/assets/frames.ts';
import { editImage } from '../assets/image-edits.ts';
import { setTileImage } from '../scene/layer-edits.ts';
import { beginGesture, moved, turned, useKit } from './pixels/pixel-tools.ts';
import { layingOut } from './pixels/sheet-edits.ts';
import { readSound } from './sound/recipe.ts';
import { presetSound, PRESETS, renderSound } from './sound/synth.ts';
import { drawTexture } from './texture/draw-texture.ts';
import { readTexture } from './texture/recipe.ts';

const shown = ({ raster }) =>
  Array.from(wordsOf(raster), (word) => (word ? '#' : '.'))
    .join('')
    .match(new RegExp(`.{${raster.width}}`, 'g'));
const blank = (width, height) => ({ raster: blankRaster(width, height) });
const draw = (work, kit, from, to = from, even = false) =>
  beginGesture(work, { ...useKit.getState(), ...kit }, from, false)(to, even);

test('an ellipse is closed, so a fill stays in it', () => {
  const ring = draw(blank(7, 5), { tool: 'ellipse' }, [0, 0], [6, 4]);
  expect(shown(ring)).toEqual(['..###..', '.#...#.', '#.....#', '.#...#.', '..###..']);
  expect(shown(draw(ring, { tool: 'fill' }, [3, 2]))).toEqual(
    shown(draw(blank(7, 5), { tool: 'ellipse', isFilled: true }, [6, 4], [0, 0])),
  );
});

test('a fill that is begun beside the picture and dragged over it draws nothing', () => {
  expect(shown(draw(blank(4, 1), { tool: 'fill' }, [-2, 0], [2, 0]))).toEqual(['....']);
});

test('drawing is mirrored, kept even, and kept within a selection', () => {
  expect(shown(draw(blank(6, 2), { tool: 'pencil', mirrors: true }, [0, 0], [1, 1]))).toEqual(['#....#', '.#..#.']);
  expect(shown(draw(blank(6, 2), { tool: 'line' }, [0, 0], [4, 1], true))).toEqual(['#####.', '......']);
  expect(shown(draw({ ...blank(6, 2), selection: [2, 0, 2, 1] }, { tool: 'fill' }, [0, 0]))).toEqual([
    '..##..',
    '......',
  ]);
});

test('a selection that is moved on uncovers what it lay over, and comes back from beyond the edge', () => {
  const dots = draw(draw(blank(5, 1), {}, [0, 0]), {}, [2, 0]);
  const over = moved({ ...dots, selection: [0, 0, 2, 1] }, [2, 0]);
  expect(
    [over, moved(over, [1, 0]), moved(moved(over, [9, 0]), [-7, 0]), turned(over, 'across')].map(shown).flat(),
  ).toEqual(['..#..', '..##.', '..#.#', '..##.']);
});

test('frames that are moved take their shapes and steps along, unless a scene is painted with them', async () => {
  const bytes = png(3, 1, (x) => [x, 0, 0, 255]);
  const { project: plain } = await bring({ 'a.png': bytes }, { grid: [1, 1] });
  const [id] = Object.keys(plain.settings.assets);
  const facts = {
    animations: [{ name: 'run', frames: [0, 1, 2], fps: 5, events: ['a', 'b', 'c'] }],
    frames: { 2: { pivot: [1, 1] } },
  };
  const project = editImage(id, (image) => Object.assign(image, facts))(plain);
  const edit = layingOut(
    describeImage(id, project.settings.assets[id], { width: 3, height: 1 }),
    decodePng(bytes),
    [2, -1, 0],
  );
  const { settings, binaries } = edit(project);
  expect(settings.assets[id]).toMatchObject({
    animations: [{ frames: [2, 0], events: ['a', 'c'] }],
    frames: { 0: { pivot: [1, 1] } },
  });
  expect([...decodePng(binaries['assets/a.png']).data]).toEqual([2, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0, 255]);
  const scene = Object.values(project.graphs).find(({ kind }) => kind === 'scene');
  expect(() => edit(setTileImage(scene.id, Object.keys(scene.layers)[0], id)(project))).toThrow(
    'they keep their places',
  );
});

test.each(Object.keys(PRESETS))(
  'the preset %s can be heard, and is a WAV of the length that it states',
  async (preset) => {
    const { bytes, duration, isAudible } = renderSound(presetSound(preset));
    expect([isAudible, (await bring({ 'a.wav': bytes })).facts.duration]).toEqual([true, duration]);
  },
);

test('a recipe that is out of range is refused by name', () => {
  expect(() => readSound({ wave_type: 0, p_env_decay: 900 })).toThrow('p_env_decay');
});

const stops = [
  [0, '#000000'],
  [1, '#ffffff'],
];
const greysOf = (recipe) => [...drawTexture(readTexture({ stops, ...recipe })).data.filter((_, at) => at % 4 === 0)];

test('noise repeats with no seam, and differs by its seed', () => {
  const greys = greysOf({ pattern: 'noise' });
  const stepAt = (column) =>
    Array.from({ length: 64 }, (_, y) => Math.abs(greys[y * 64 + column] - greys[y * 64 + ((column + 1) % 64)])).reduce(
      (a, b) => a + b,
    );
  expect(stepAt(63)).toBeLessThanOrEqual(Math.max(...Array.from({ length: 63 }, (_, column) => stepAt(column))));
  expect([
    Math.min(...greys),
    Math.max(...greys),
    String(greysOf({ pattern: 'noise', seed: 2 })) === String(greys),
  ]).toEqual([0, 255, false]);
});

test('a gradient runs from its first colour to its last, and a checker takes them in turn', () => {
  expect(greysOf({ pattern: 'gradient', size: [4, 1], angle: 0 })).toEqual([0, 85, 170, 255]);
  expect(greysOf({ pattern: 'checker', size: [4, 3], scale: 2 })).toEqual([
    0, 0, 255, 255, 0, 0, 255, 255, 255, 255, 0, 0,
  ]);
});
