// Decodes an image's bytes, for the player and for the editor.

export async function decodeImage(bytes: Uint8Array, mime: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes.slice()], { type: mime }));
  try {
    await image.decode();
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
