// Brings what an earlier release stored up to the present format, a step at a time.

/** The first step takes format 1 to format 2, and so on. A step that has been released never changes. */
export type Steps<Stored> = readonly ((stored: Stored) => Stored)[];

export function latestOf<Stored>(steps: Steps<Stored>): number {
  return steps.length + 1;
}

/** What has no format that is known is given back as it is, for its reader to refuse. */
export function upgraded<Stored>(stored: Stored, format: unknown, steps: Steps<Stored>): Stored {
  const isKnown = typeof format === 'number' && Number.isInteger(format) && format >= 1;
  return isKnown ? steps.slice(format - 1).reduce((older, step) => step(older), stored) : stored;
}
