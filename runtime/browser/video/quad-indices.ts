// The two triangles of each four-cornered piece.

const CORNERS = [0, 1, 2, 0, 2, 3];

export function indicesOfQuads(quads: number): Uint32Array {
  return new Uint32Array(6 * quads).map((_, n) => 4 * Math.floor(n / 6) + CORNERS[n % 6]);
}
