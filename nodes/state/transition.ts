// The inputs of the actions that can change the scene behind a fade.
import { colour, number } from '../ports.ts';

export const TRANSITION = {
  fade: number(0, {
    unit: 's',
    min: 0,
    advanced: true,
    summary: 'Fades out, changes, and fades in again, in this time.',
  }),
  fadeColour: colour('#000000', { advanced: true }),
};
