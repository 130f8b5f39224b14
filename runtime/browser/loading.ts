// What an exported page hands its player: the parts of the archive as they came, and the loading screen.

export interface Loaded {
  /** In base64. One whose file did not arrive is missing. */
  readonly parts: (string | undefined)[];
  readonly screen: HTMLElement;
}

/** Lets go of the parts as it goes. */
export function joinParts({ parts }: Loaded): Uint8Array {
  const binaries = Array.from(parts.splice(0), (part, n) => {
    if (part === undefined)
      throw new Error(`data/${n}.js did not arrive. Reload, or put the data folder beside index.html.`);
    return atob(part);
  });
  const bytes = new Uint8Array(binaries.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const binary of binaries) for (let n = 0; n < binary.length; n++) bytes[at++] = binary.charCodeAt(n);
  return bytes;
}

export function showFailure({ screen }: Loaded, text: string): void {
  screen.querySelector('progress')?.replaceWith(text);
}
