// Hands the user a file, from the player or from the editor.

const GRACE_MS = 60_000;

export function download(name: string, file: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), GRACE_MS);
}
