// Every display, for the preview. An export links those in use, in the same order: that of their names.
import type { DisplayClass } from '../video/display.ts';
import { Shown as Effects } from './effects/index.ts';
import { Shown as Lights } from './lights/index.ts';
import { Shown as Particles } from './particles/index.ts';
import { Shown as Pictures } from './pictures/index.ts';
import { Shown as Sharing } from './sharing/index.ts';
import { Shown as Ui } from './ui/index.ts';
import { Shown as Views } from './views/index.ts';

export const DISPLAYS: readonly DisplayClass[] = [Effects, Lights, Particles, Pictures, Sharing, Ui, Views];
