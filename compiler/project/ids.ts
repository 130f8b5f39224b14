// Makes the random ids by which records refer to each other.

const ID_LETTERS = 'abcdefghijklmnopqrstuvwxyz0123456789';

/** A letter and five letters or digits. */
export function newId(): string {
  const draws = crypto.getRandomValues(new Uint32Array(6));
  return Array.from(draws, (draw, place) => ID_LETTERS[draw % (place === 0 ? 26 : 36)]).join('');
}
