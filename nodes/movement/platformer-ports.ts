// The ports and the state of the Platformer part.
import type { PartOf } from '../define-node.ts';
import { boolean, flow, number, vector } from '../ports.ts';

export const MIN_TIME_TO_PEAK = 0.05;

const seconds = (value: number, summary: string): ReturnType<typeof number> =>
  number(value, { unit: 's', min: 0, advanced: true, summary });

export const PLATFORMER = {
  inputs: {
    move: number(0, { min: -1, max: 1, summary: '-1 runs left and 1 runs right.' }),
    jump: flow({ summary: "Wire an Input's pressed here." }),
    holdJump: boolean(true, { summary: 'Letting go early makes a lower jump.' }),
    speed: number(160, { unit: 'px/s', min: 0 }),
    jumpHeight: number(56, { unit: 'px', min: 1 }),
    timeToPeak: number(0.35, {
      unit: 's',
      min: MIN_TIME_TO_PEAK,
      advanced: true,
      summary: 'How long a jump rises. With the height, it sets the gravity.',
    }),
    timeToSpeed: seconds(0.08, 'How long it takes to reach full speed, or to stop.'),
    maxFallSpeed: number(480, { unit: 'px/s', min: 0, advanced: true }),
    coyoteTime: seconds(0.1, 'How long after a ledge a jump still works.'),
    jumpBuffer: seconds(0.1, 'How long before landing a jump still counts.'),
    airJumps: number(0, { min: 0, advanced: true, summary: '1 is a double jump.' }),
    wallJumps: boolean(false, {
      advanced: true,
      summary: 'It slides down a wall that it leans on, and can jump off it.',
    }),
    wallSlideSpeed: number(60, { unit: 'px/s', min: 0, advanced: true }),
    maxSlope: number(50, { unit: '°', min: 0, max: 85, advanced: true, summary: 'What is steeper is a wall.' }),
    climb: number(0, {
      min: -1,
      max: 1,
      summary: '-1 climbs up a ladder and 1 down. Jumping with 1 drops through a one-way platform.',
    }),
    climbSpeed: number(80, { unit: 'px/s', min: 0, advanced: true }),
    bounce: flow({ advanced: true, summary: 'Throws it upwards, as off an enemy or a spring.' }),
    bounceHeight: number(40, {
      unit: 'px',
      min: 0,
      advanced: true,
      summary: 'With the jump held, it bounces at least as high as it jumps.',
    }),
  },
  outputs: {
    jumped: flow(),
    landed: flow(),
    grounded: boolean(),
    velocity: vector(0, 0, { summary: "Wire it to a Sprite's animate by." }),
    fell: flow({ advanced: true, summary: 'Fires when it loses the ground without having jumped.' }),
    climbing: boolean(false, { advanced: true }),
    onWall: boolean(false, { advanced: true }),
  },
  state: {
    sinceFloor: Infinity,
    sinceAsked: Infinity,
    sinceWall: Infinity,
    /** -1 if the last wall was on its left, and 1 if on its right. */
    wall: 0,
    /** Seconds for which a wall jump carries it away, whatever the input. */
    flung: 0,
    airJumpsUsed: 0,
    jumping: false,
    airborne: false,
    dropping: false,
    /** The one-way instance that it is dropping through. */
    through: 0,
  },
};

export type Platformer = PartOf<typeof PLATFORMER>;
