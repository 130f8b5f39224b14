// Bytes as text, which is what the world can hold. Rapier's are mostly zeros, so runs of those are counted.

const FIRST = 0x23;
/** Each byte is two letters of 16. A run of zeros is one letter after those. */
const RUN = FIRST + 16;
const LONGEST_RUN = 40;
const SLICE = 8192;

export function pack(bytes: Uint8Array): string {
  const codes: number[] = [];
  for (let at = 0; at < bytes.length; ) {
    let zeros = 0;
    while (zeros < LONGEST_RUN && bytes[at + zeros] === 0) zeros++;
    if (zeros > 0) codes.push(RUN + zeros);
    else codes.push(FIRST + (bytes[at] >> 4), FIRST + (bytes[at] & 15));
    at += zeros || 1;
  }
  let text = '';
  for (let at = 0; at < codes.length; at += SLICE) text += String.fromCharCode(...codes.slice(at, at + SLICE));
  return text;
}

export function unpack(text: string): Uint8Array {
  const bytes: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < RUN) bytes.push(((code - FIRST) << 4) | (text.charCodeAt(++at) - FIRST));
    else for (let zeros = code - RUN; zeros > 0; zeros--) bytes.push(0);
  }
  return Uint8Array.from(bytes);
}
