// Decodes an image's bytes, for the player and for the editor.

/** Browsers shift a PNG's colours by these chunks. Level editors and the pixel editor show the numbers as they are. */
const OF_COLOUR = ['gAMA', 'cHRM', 'iCCP', 'cICP'];

function partsToDecode(bytes: Uint8Array): Uint8Array<ArrayBuffer>[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let kept = 0;
  for (let at = 8; bytes[0] === 0x89 && at + 12 <= bytes.length; at += view.getUint32(at) + 12) {
    if (!OF_COLOUR.includes(String.fromCharCode(...bytes.subarray(at + 4, at + 8)))) continue;
    parts.push(bytes.slice(kept, at));
    kept = at + view.getUint32(at) + 12;
  }
  return [...parts, bytes.slice(kept)];
}

export async function decodeImage(bytes: Uint8Array, mime: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob(partsToDecode(bytes), { type: mime }));
  try {
    await image.decode();
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
