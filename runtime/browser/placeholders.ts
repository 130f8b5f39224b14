// The art and the sound that stand in until a designer brings their own.

const SIZE = 16;
/** Degrees of hue. They leave out the blue of the usual sky. */
const HUES = { first: 230, count: 300 };

function paint(
  width: number,
  draw: (fill: (colour: string, ...box: [number, number, number, number]) => void) => void,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height: SIZE });
  const context = canvas.getContext('2d');
  draw((colour, ...box) => {
    if (!context) return;
    context.fillStyle = colour;
    context.fillRect(...box);
  });
  return canvas;
}

/** A small creature. Its colour and shape come from its object's id, so that objects without art can be told apart. */
export function placeholderSprite(objectId: string): HTMLCanvasElement {
  let hash = 0;
  for (let at = 0; at < objectId.length; at++) hash = Math.imul(hash ^ objectId.charCodeAt(at), 0x9e3779b1) >>> 4;
  const colour = `hsl(${HUES.first + (hash % HUES.count)} 80% 58%)`;
  const rounding = [1, 3, 5][(hash >> 12) % 3];
  return paint(SIZE, (fill) => {
    for (const [ink, edge] of [
      ['#232638', 0],
      [colour, 1],
    ] as const) {
      for (let step = 0; step <= rounding; step++) {
        const [x, y] = [edge + step, edge + rounding - step];
        fill(ink, x, y, SIZE - 2 * x, SIZE - 2 * y);
      }
    }
    for (const x of [5, 10]) {
      fill('#ffffff', x, 5, 3, 4);
      fill('#232638', x + 1, 6, 2, 3);
    }
  });
}

/** Two tiles side by side: earth, and earth under grass, which is for a tile with nothing above it. */
export function placeholderTiles(): HTMLCanvasElement {
  return paint(SIZE * 2, (fill) => {
    fill('#7d5537', 0, 0, SIZE * 2, SIZE);
    for (const left of [0, SIZE]) {
      fill('#6c482e', left + 3, 8, 3, 2);
      fill('#8e6443', left + 10, 12, 2, 2);
    }
    fill('#4f9a44', SIZE, 0, SIZE, 5);
    fill('#6cc157', SIZE, 0, SIZE, 3);
  });
}

/** A rising blip. */
export function placeholderSound(context: BaseAudioContext, seconds: number): AudioBuffer {
  const buffer = context.createBuffer(1, Math.round(seconds * context.sampleRate), context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let n = 0; n < samples.length; n++) {
    const progress = n / samples.length;
    samples[n] = Math.sin(2 * Math.PI * (440 + 220 * progress) * progress * seconds) * 0.25 * (1 - progress);
  }
  return buffer;
}
