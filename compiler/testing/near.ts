// Matches a list of numbers, give or take rounding.
import { expect } from 'vitest';

export const near = (values, digits = 2) => values.map((value) => expect.closeTo(value, digits));
