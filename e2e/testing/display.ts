// Makes the test the display, which calls for each frame, and the sound card, which renders offline.

/** Runs in the page before the game. The seed is fixed too, so that whole worlds can be compared. */
export function beTheDisplay() {
  const requests = [];
  const decoding = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => requests.push(callback);
  crypto.getRandomValues = (numbers) => numbers.fill(7);
  for (const [owner, name] of [
    [HTMLImageElement.prototype, 'decode'],
    [BaseAudioContext.prototype, 'decodeAudioData'],
  ]) {
    const decode = owner[name];
    owner[name] = function (...args) {
      decoding.push(decode.apply(this, args));
      return decoding.at(-1);
    };
  }
  const contexts = new Set<WebGL2RenderingContext>();
  const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
  HTMLCanvasElement.prototype.getContext = function (...args) {
    const context = getContext.apply(this, args);
    if (context instanceof WebGL2RenderingContext) contexts.add(context);
    return context;
  };
  /**
   * After each frame it waits for whatever the game has begun to decode. The game draws every frame, but pixels are slow
   * with no graphics card, so they are filled only for the last, which a test can look at, and for none if `unseen`.
   */
  window.showFrames = async (frames, hertz = 60, { unseen = false } = {}) => {
    for (let frame = 0; frame < frames; frame++) {
      for (const gl of contexts) gl[unseen || frame < frames - 1 ? 'enable' : 'disable'](gl.RASTERIZER_DISCARD);
      for (const callback of requests.splice(0)) callback(now);
      now += 1000 / hertz;
      if (decoding.length === 0) continue;
      await Promise.allSettled(decoding.splice(0));
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
}

/**
 * Runs in the page after `beTheDisplay`. The game's AudioContext becomes an offline one, and `renderSound` plays the
 * game frame by frame while it renders. An offline context cannot take an element's stream, so a buffer stands in.
 */
export function beTheSoundCard({ seconds, locked }) {
  const RATE = 48_000;
  const blobs = new Map();
  const createUrl = URL.createObjectURL.bind(URL);
  URL.createObjectURL = (blob) => {
    const url = createUrl(blob);
    blobs.set(url, blob);
    return url;
  };

  const card = { state: locked ? 'suspended' : 'running', context: undefined, streams: 0 };
  const opening: Promise<void>[] = [];
  const become = (state) => {
    card.state = state;
    card.context.dispatchEvent(new Event('statechange'));
  };
  window.soundCard = Object.assign(card, { become });

  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(2, seconds * RATE, RATE);
      card.context = this;
    }
    get state() {
      return card.state;
    }
    async resume() {
      if (card.state !== 'running') become('running');
    }
    async suspend() {
      become('suspended');
    }
    createMediaElementSource(element) {
      return element.output;
    }
  };

  window.Audio = class extends EventTarget {
    output = new GainNode(card.context);
    paused = true;
    currentTime = 0;
    constructor(src) {
      super();
      const bytes = blobs.get((this.src = src)).arrayBuffer();
      this.buffer = bytes.then((buffer) => card.context.decodeAudioData(buffer));
      card.streams++;
    }
    play() {
      this.paused = false;
      const playing = this.buffer.then((buffer) => {
        if (this.paused) return;
        this.source?.stop();
        this.source = new AudioBufferSourceNode(card.context, { buffer, loop: this.loop });
        this.source.connect(this.output);
        this.source.start(0, this.currentTime);
      });
      opening.push(playing);
      return playing;
    }
    pause() {
      this.paused = true;
      this.source?.stop();
    }
    removeAttribute() {}
    load() {}
  };

  /** `beforeFrame` is given the frame's number. Resolves to the left and the right samples. */
  window.renderSound = async (beforeFrame) => {
    const { suspend, resume } = Object.fromEntries(
      ['suspend', 'resume'].map((name) => [name, Reflect.get(OfflineAudioContext.prototype, name).bind(card.context)]),
    );
    for (let frame = 0; frame < seconds * 60 - 1; frame++) {
      void suspend(frame / 60).then(async () => {
        beforeFrame(frame);
        await window.showFrames(1, 60, { unseen: true });
        await Promise.all(opening.splice(0));
        await resume();
      });
    }
    const rendered = await card.context.startRendering();
    return [0, 1].map((channel) => rendered.getChannelData(channel));
  };

  /** The amplitude of one frequency in some samples, between two times. */
  window.loudness = (samples, hertz, from, to) => {
    const part = samples.subarray(from * RATE, to * RATE);
    const along = (wave) => part.reduce((sum, sample, n) => sum + sample * wave((2 * Math.PI * hertz * n) / RATE), 0);
    return (2 * Math.hypot(along(Math.sin), along(Math.cos))) / part.length;
  };
}

export const showFrames = (page, frames = 1) => page.evaluate((count) => window.showFrames(count), frames);
export const reportOf = (page) => page.evaluate(() => window.wirecade.report());

/** Runs in the page before the game. It connects two gamepads, which `setPad` works. */
export function connectPads() {
  const pads = [0, 1].map((index) => ({ index, connected: true, axes: [0, 0, 0, 0], buttons: [] }));
  navigator.getGamepads = () => [...pads, null];
  window.setPad = (index, { axes = [0, 0], buttons = {} }) =>
    Object.assign(pads[index], {
      axes: [...axes, 0, 0],
      buttons: Array.from({ length: 16 }, (_, n) => ({ value: buttons[n] ?? 0, pressed: buttons[n] > 0.5 })),
    });
}

export const setPad = (page, state, index = 0) => page.evaluate((args) => window.setPad(...args), [index, state]);

/** Returns a function that puts fingers on the screen: all that are down, by a number each. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return async (type, fingers = {}) => {
    const touchPoints = Object.entries(fingers).map(([id, { x, y }]) => ({ id: Number(id), x, y }));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
}

/** Lets time pass, and returns the report. It shows frames of six ticks each, which is as many as the game catches up by. */
export async function wait(page, seconds) {
  await page.evaluate((frames) => window.showFrames(frames, 10), Math.ceil(seconds * 10) + 1);
  return reportOf(page);
}

/** Makes the page a browser without WebGL. */
export function withoutWebGl() {
  const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
  };
}

/** Takes the WebGL context away for two frames, and shows two more when it is back. */
export function loseContext(page) {
  return page.locator('canvas').evaluate(async (canvas) => {
    const control = (canvas.getContext('webgl2') ?? canvas.getContext('webgl')).getExtension('WEBGL_lose_context');
    const heard = (type) =>
      new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
    await Promise.all([heard('webglcontextlost'), control.loseContext()]);
    await window.showFrames(2);
    await Promise.all([heard('webglcontextrestored'), control.restoreContext()]);
    await window.showFrames(2);
  });
}
