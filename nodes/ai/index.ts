// Parts that decide where an instance goes, and what it knows of others.
export * from './aim-at.ts';
export * from './can-see.ts';
export * from './chase.ts';
export * from './doze.ts';
export * from './nearest.ts';
export * from './pathfind.ts';
export * from './patrol.ts';
export * from './wander.ts';
export * from './weighted-choice.ts';
