// What a player would see and hear of a game: its pixels on the screen, and the sounds that reach Web Audio.

/** Runs in every page and frame, before the game does. */
export function listenToSounds() {
  const start = Reflect.get(AudioBufferSourceNode.prototype, 'start');
  const started = [];
  AudioBufferSourceNode.prototype.start = function (...args) {
    started.push(this);
    start.apply(this, args);
  };
  window.heard = () =>
    started
      .filter(({ context, buffer }) => context.state === 'running' && buffer.getChannelData(0).some((n) => n > 0.05))
      .map(({ buffer }) => buffer.duration);
}

/** The lengths, in seconds, of the sounds that a game's canvas has played. */
export const soundsOf = (canvas) => canvas.evaluate(() => window.heard());

/** A screenshot of a game's canvas, with its pixels in the game's own 480×270 coordinates. */
export async function lookAt(canvas) {
  const png = (await canvas.screenshot()).toString('base64');
  const bytes = await canvas.page().evaluate(async (text) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]));
    const scale = 1 / Math.min(image.width / 480, image.height / 270);
    const [width, height] = [image.width * scale, image.height * scale];
    const context = Object.assign(new OffscreenCanvas(480, 270).getContext('2d'), { imageSmoothingEnabled: false });
    context.drawImage(image, (480 - width) / 2, (270 - height) / 2, width, height);
    return btoa(Array.from(context.getImageData(0, 0, 480, 270).data, (byte) => String.fromCharCode(byte)).join(''));
  }, png);
  const pixels = Buffer.from(bytes, 'base64');
  return {
    /** The points within a box whose colours pass a test. */
    find(passes, [left, top, right, bottom] = [0, 0, 480, 270]) {
      const points = [];
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) if (passes(pixels.readUIntBE((y * 480 + x) * 4, 3))) points.push([x, y]);
      }
      return points;
    },
  };
}

export const near = (wanted) => (colour) =>
  [0, 8, 16].every((shift) => Math.abs(((colour >> shift) & 255) - ((wanted >> shift) & 255)) < 12);

/** In a blank project's room: the box of what stands on the floor, which is whatever is not sky there. */
export async function characterIn(canvas) {
  const points = (await lookAt(canvas)).find((colour) => !near(0x7cc0ee)(colour), [19, 211, 461, 238]);
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, right] = [xs.reduce((a, b) => Math.min(a, b), 480), xs.reduce((a, b) => Math.max(a, b), 0)];
  return { x: (left + right) / 2, width: right - left + 1, top: ys[0] };
}

/** The colours, as "#rrggbb", at some device pixels of the whole page. */
export async function coloursAt(page, points) {
  const png = (await page.screenshot()).toString('base64');
  return page.evaluate(
    async ([text, wanted]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const hex = (byte) => byte.toString(16).padStart(2, '0');
      return wanted.map(([x, y]) => `#${Array.from(context.getImageData(x, y, 1, 1).data.slice(0, 3), hex).join('')}`);
    },
    [png, points],
  );
}
