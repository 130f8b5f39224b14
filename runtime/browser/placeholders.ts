// The art and the sound that stand in until a designer brings their own.

const SIZE = 16;
const BODY_COLOURS = ['#ef5b4c', '#f5a623', '#9b6df2', '#e85d9f', '#3559d6', '#17a398'];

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

/** A small creature. Its colour comes from its object's id, so that objects without art can be told apart. */
export function placeholderSprite(objectId: string): HTMLCanvasElement {
  let sum = 0;
  for (let at = 0; at < objectId.length; at++) sum += objectId.charCodeAt(at);
  const colour = BODY_COLOURS[sum % BODY_COLOURS.length];
  return paint(SIZE, (fill) => {
    fill('#232638', 1, 0, 14, 16);
    fill('#232638', 0, 1, 16, 14);
    fill(colour, 1, 1, 14, 14);
    fill('#00000026', 1, 12, 14, 3);
    for (const x of [6, 11]) {
      fill('#ffffff', x, 4, 3, 4);
      fill('#232638', x + 1, 5, 2, 3);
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
