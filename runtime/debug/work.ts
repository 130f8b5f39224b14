// Long work, which can be done at once or in slices.

/** Work that may be long. It yields wherever its caller may let a frame be drawn. */
export type Work<T = void> = Generator<void, T>;

export function finish<T>(work: Work<T>): T {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}
