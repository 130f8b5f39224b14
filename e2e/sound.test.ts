// What exports sound like: rendered offline and measured, and for a stream, listened to as it plays.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exampleFolder } from '../cli/testing/command.ts';
import { PRESS, placed } from '../compiler/testing/sketch.ts';
import { exported, tone, withAssets } from './testing/assets.ts';
import { beTheDisplay, beTheSoundCard, connectPads, reportOf, setPad, showFrames } from './testing/display.ts';
import { expect, test } from './testing/fixtures.ts';

const TONES = Object.fromEntries([300, 500, 700, 900, 1100].map((hertz) => [`t${hertz}`, tone(hertz, 1)]));
const sound = (hertz, more) => ['sound/sound', { sound: `t${hertz}`, autoplay: true, ...more }];
const music = (hertz, more) => ['sound/music', { music: `t${hertz}`, ...more }];
/** The sound of 300 Hz is the measure of all others. */
const REFERENCE = sound(300, { loop: true });

/**
 * Renders a sketch. `happenings` are, by frame, a key to press or a state for the sound card to fall into. Returns a
 * function that gives the loudness of a frequency between two times, on the left and the right.
 */
async function render(openOffline, sketch, { seconds = 1, locked = false, happenings = {}, assets = TONES } = {}) {
  const page = await openOffline(exported(withAssets(assets, sketch)), beTheDisplay, [
    beTheSoundCard,
    { seconds, locked },
  ]);
  await page.setViewportSize({ width: 48, height: 27 });
  await page.evaluate(async (byFrame) => {
    window.channels = await window.renderSound((frame) => {
      const what = byFrame[frame];
      if (what === 'interrupted') window.soundCard.become(what);
      else if (what === 'tap') dispatchEvent(new PointerEvent('pointerup'));
      else if (what) for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: what }));
    });
  }, happenings);
  const measure = (...args) =>
    page.evaluate((rest) => window.channels.map((samples) => window.loudness(samples, ...rest)), args);
  return Object.assign(measure, { page });
}

/** Each frequency's loudness on both sides, as a share of the reference's. */
async function shares(measure, frequencies, from = 0.3, to = 0.8) {
  const [full] = await measure(300, from, to);
  expect(full).toBeGreaterThan(0.01);
  const all = [];
  for (const hertz of frequencies)
    all.push((await measure(hertz, from, to)).map((level) => Math.round((level / full) * 20) / 20));
  return all;
}

test('volume, pitch and pan, and the volume of each bus', async ({ openOffline }) => {
  const nodes = {
    REFERENCE,
    a: sound(500, { volume: 0.5 }),
    b: sound(700, { pitch: 2, loop: true }),
    c: sound(900, { pan: -1 }),
    d: sound(1100, { bus: 'voice' }),
  };
  const settings = { options: { voice: { name: 'Voice', type: 'number', value: 0.25, bus: true } } };
  const measure = await render(openOffline, { settings, game: { nodes } });
  expect(await shares(measure, [500, 700, 1400, 900, 1100])).toEqual([
    [0.5, 0.5],
    [0, 0],
    [1, 1],
    [1.4, 0],
    [0.25, 0.25],
  ]);
});

test('the master volume changes what is already playing, and a sound ends when its samples do', async ({
  openOffline,
}) => {
  const nodes = {
    REFERENCE,
    once: sound(500),
    key: PRESS,
    quieter: ['variable/set', { variable: 'option:volume', value: 0.5 }],
  };
  const measure = await render(
    openOffline,
    { game: { nodes, wires: ['key.pressed quieter.do'] } },
    { seconds: 2, happenings: { 70: 'Space' } },
  );
  const [[before], [later]] = [await measure(300, 0.5, 1), await measure(300, 1.4, 1.9)];
  expect(later / before).toBeCloseTo(0.5, 1);
  expect([await shares(measure, [500], 0.8, 1), await shares(measure, [500], 1.05, 1.15)]).toEqual([
    [[1, 1]],
    [[0, 0]],
  ]);
});

test('a sound with a range is heard from its side, fainter with distance, and not beyond', async ({ openOffline }) => {
  const at = (x, y, hertz) => placed('bell', x, y, { set: { 'sound.sound': `t${hertz}` } });
  const instances = { a: at(480, 135, 500), b: at(240, 255, 700), c: at(0, 800, 900) };
  const sketch = {
    game: { nodes: { REFERENCE } },
    objects: { bell: { nodes: { sound: sound(500, { range: 480 }) } } },
    scenes: { level: { instances } },
  };
  expect(await shares(await render(openOffline, sketch), [500, 700, 900])).toEqual([
    [0, 0.7],
    [0.75, 0.75],
    [0, 0],
  ]);
});

test("the oldest sound makes room at the game's limit, and at its node's", async ({ openOffline }) => {
  const cue = (ticks, hertz) => ({
    [`w${hertz}`]: ['flow/wait', { seconds: ticks / 60 }],
    [`s${hertz}`]: sound(hertz, { autoplay: false }),
  });
  const wires = [500, 700, 900].map((hertz) => `start.started w${hertz}.do, w${hertz}.done s${hertz}.play`);
  const game = { nodes: { REFERENCE, start: 'event/on-start', ...cue(2, 500), ...cue(4, 700), ...cue(6, 900) }, wires };
  expect(await shares(await render(openOffline, { settings: { voices: 3 }, game }), [500, 700, 900])).toEqual([
    [0, 0],
    [1, 1],
    [1, 1],
  ]);
  const instances = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`i${n}`, placed('bell')]));
  const crowd = {
    game: { nodes: { REFERENCE } },
    objects: { bell: { nodes: { sound: sound(500, { voices: 2 }) } } },
    scenes: { level: { instances } },
  };
  expect(await shares(await render(openOffline, crowd), [500])).toEqual([[2, 2]]);
});

test('pitch variation plays a sound at another pitch each time, within its bounds', async ({ openOffline }) => {
  const nodes = {
    every: ['time/every', { seconds: 0.5, atOnce: true }],
    blip: ['sound/sound', { sound: 'blip', pitchVariation: 0.2 }],
  };
  const { page } = await render(
    openOffline,
    { game: { nodes, wires: ['every.fired blip.play'] } },
    { seconds: 3, assets: { blip: tone(1000, 0.3) } },
  );
  const pitches = await page.evaluate(() =>
    [0, 1, 2, 3, 4].map((n) => {
      const part = window.channels[0].subarray((n * 0.5 + 0.08) * 48_000, (n * 0.5 + 0.18) * 48_000);
      return part.filter((sample, at) => at > 0 && sample >= 0 && part[at - 1] < 0).length * 10;
    }),
  );
  expect(new Set(pitches).size).toBeGreaterThan(3);
  expect(pitches.filter((hertz) => hertz < 790 || hertz > 1210)).toEqual([]);
});

const SUITE = {
  nodes: {
    ...{
      REFERENCE,
      a: ['state/state', { first: true, scene: 'level' }],
      b: ['state/state', { scene: 'level' }],
      key: PRESS,
      go: ['state/go-to', { state: 'b' }],
    },
    ...{ first: music(500, { states: ['a'] }), second: music(700, { states: ['b'], fade: 1 }) },
  },
  wires: ['key.pressed go.do'],
};

test('music loops, cross-fades with no dip, and plays on when the same piece is asked for again', async ({
  openOffline,
}) => {
  const measure = await render(openOffline, { game: SUITE }, { seconds: 4, happenings: { 90: 'Space', 190: 'Space' } });
  const levels = async (from, to) => (await shares(measure, [500, 700], from, to)).map(([left]) => left);
  // Music is not panned, which makes it 1.4 times as loud on each side as an effect in the middle.
  expect(await levels(1.1, 1.4)).toEqual([1.4, 0]);
  expect(await levels(2, 2.06)).toEqual([expect.closeTo(1, 0.8), expect.closeTo(1, 0.8)]);
  expect(await levels(2.7, 3.8)).toEqual([0, 1.4]);
  expect(await measure.page.evaluate(() => window.soundCard.streams)).toBe(2);
});

test('after music and 20 effects were started while audio was locked, a click starts the music once and no effect', async ({
  openOffline,
}) => {
  const nodes = {
    theme: music(300),
    start: 'event/on-start',
    many: ['flow/repeat', { times: 20 }],
    wait: ['flow/wait', { seconds: 0 }],
    bang: sound(500, { autoplay: false }),
  };
  const game = { nodes, wires: ['start.started many.do, many.each bang.play, many.each wait.do'] };
  const measure = await render(
    openOffline,
    { game },
    { seconds: 2, locked: true, happenings: { 30: 'tap', 50: 'tap' } },
  );
  const unlocked = await render(openOffline, { game: { nodes: { theme: music(300) } } });
  expect((await measure(300, 0.1, 0.45))[0]).toBe(0);
  expect((await measure(300, 1, 1.5))[0]).toBeCloseTo((await unlocked(300, 0.3, 0.8))[0], 2);
  expect(await shares(measure, [500], 0.55, 0.8)).toEqual([[0, 0]]);
  expect(await measure.page.evaluate(() => window.soundCard.streams)).toBe(1);
});

test('after an interruption, a tap brings music and effects back', async ({ openOffline }) => {
  const nodes = {
    theme: music(300),
    every: ['time/every', { seconds: 0.25 }],
    blip: ['sound/sound', { sound: 'blip' }],
  };
  const options = {
    seconds: 3,
    happenings: { 30: 'interrupted', 100: 'tap' },
    assets: { ...TONES, blip: tone(500, 0.25) },
  };
  const measure = await render(openOffline, { game: { nodes, wires: ['every.fired blip.play'] } }, options);
  expect([await measure(300, 1, 1.5), await measure(500, 1, 1.5)].flat()).toEqual([0, 0, 0, 0]);
  expect(await shares(measure, [500], 2.1, 2.2)).toEqual([[0.7, 0.7]]);
});

/** Taps what reaches the speakers, and notes the elements that stream. */
function tapTheSpeakers() {
  const connect = Reflect.get(AudioNode.prototype, 'connect');
  AudioNode.prototype.connect = function (to, ...rest) {
    if (to instanceof AudioDestinationNode) window.tap = connect.call(this, new AnalyserNode(this.context));
    return connect.call(this, to, ...rest);
  };
  window.streams = [];
  window.Audio = new Proxy(Audio, {
    construct: (Original, args) => window.streams[window.streams.push(new Original(...args)) - 1],
  });
  window.peak = () => {
    if (!window.tap) return 0;
    const samples = new Float32Array(window.tap.fftSize);
    window.tap.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  };
}

for (const name of ['alarm.wav', 'menu.ogg', 'boss.mp3']) {
  const bytes = new Uint8Array(readFileSync(join(exampleFolder('star-patrol'), 'assets', name)));
  const assets = { piece: [bytes, { file: `assets/${name}`, duration: 1 }] };

  test(`${name} is heard as an effect`, async ({ openOffline }) => {
    const { page } = await render(
      openOffline,
      { game: { nodes: { piece: ['sound/sound', { sound: 'piece', autoplay: true }] } } },
      { assets },
    );
    expect(
      await page.evaluate(() => window.channels[0].reduce((peak, sample) => Math.max(peak, sample), 0)),
    ).toBeGreaterThan(0.1);
    expect(await page.evaluate(() => window.wirecade.log())).toBe('');
  });

  test(`${name} streams as music without being decoded, and a hidden tab stops it with the game`, async ({
    openOffline,
  }) => {
    const page = await openOffline(
      exported(withAssets(assets, { game: { nodes: { piece: ['sound/music', { music: 'piece' }] } } })),
      tapTheSpeakers,
    );
    await page.keyboard.press('KeyX');
    await expect.poll(() => page.evaluate(() => window.peak())).toBeGreaterThan(0.05);
    expect(await page.evaluate(() => window.wirecade.memory().audio)).toBe(bytes.length);

    // A headless browser never hides a page, and goes on giving it frames.
    const hide = (hidden) =>
      page.evaluate(async (value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
        const { tick } = window.wirecade.report();
        for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
        return {
          ticks: window.wirecade.report().tick - tick,
          paused: window.streams[0].paused,
          state: window.tap.context.state,
        };
      }, hidden);
    expect(await hide(true)).toEqual({ ticks: 0, paused: true, state: 'suspended' });
    const { tick } = await reportOf(page);
    expect(await hide(false)).toMatchObject({ paused: false, state: 'running' });
    expect([(await reportOf(page)).tick > tick, await page.evaluate(() => window.streams.length)]).toEqual([true, 1]);
  });
}

test('a press on a gamepad wakes the sound', async ({ openOffline }) => {
  const page = await openOffline(
    exported({}),
    beTheDisplay,
    [beTheSoundCard, { seconds: 1, locked: true }],
    connectPads,
  );
  const stateAfter = async (buttons) => {
    await setPad(page, { buttons });
    await showFrames(page, 3);
    return page.evaluate(() => window.soundCard.state);
  };
  expect([await stateAfter({}), await stateAfter({ 0: 1 })]).toEqual(['suspended', 'running']);
});

test('a long piece from a variable is streamed, and is decoded only when a Sound plays it', async ({ openOffline }) => {
  const long = tone(440, 11);
  const nodes = {
    get: ['variable/get', { variable: 'song' }],
    piece: 'sound/music',
    key: PRESS,
    effect: 'sound/sound',
  };
  const game = { nodes, wires: ['get.value piece.music, get.value effect.sound, key.pressed effect.play'] };
  const sketch = withAssets({ long }, { variables: { song: { type: 'sound', value: 'long' } }, game });
  const page = await openOffline(exported(sketch), tapTheSpeakers);
  await page.keyboard.press('KeyX');
  await expect.poll(() => page.evaluate(() => window.peak())).toBeGreaterThan(0.02);
  expect(await page.evaluate(() => window.wirecade.memory().audio)).toBe(long.length);
  await page.keyboard.press('Space');
  await expect.poll(() => page.evaluate(() => window.heard().length)).toBe(1);
});

test('music that plays once begins again when it is played again', async ({ openOffline }) => {
  const game = {
    nodes: { key: PRESS, piece: ['sound/music', { music: 'piece', loop: false }] },
    wires: ['key.pressed piece.play'],
  };
  const page = await openOffline(exported(withAssets({ piece: tone(440, 30) }, { game })), tapTheSpeakers);
  await page.keyboard.press('Space');
  await expect.poll(() => page.evaluate(() => window.streams[0]?.currentTime)).toBeGreaterThan(1);
  await page.evaluate(() =>
    window.streams[0].addEventListener('seeking', ({ target }) => (window.sought = target.currentTime)),
  );
  await page.keyboard.press('Space');
  await expect.poll(() => page.evaluate(() => window.sought)).toBeLessThan(0.5);
});

test('music streams in the preview too', async ({ editor, page }) => {
  await page.addInitScript(tapTheSpeakers);
  await editor.openSketch(withAssets(TONES, { game: { nodes: { piece: music(500) } } }));
  await editor.canvas.click();
  await expect.poll(() => editor.canvas.evaluate(() => window.peak())).toBeGreaterThan(0.02);
});
