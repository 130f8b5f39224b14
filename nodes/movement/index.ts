// Parts that move their instances.
export * from './bounce.ts';
export * from './bounds.ts';
export * from './follow-path.ts';
export * from './move-to.ts';
export * from './orbit.ts';
export * from './platformer.ts';
export * from './projectile.ts';
export * from './smoothing.ts';
export * from './top-down.ts';
export * from './vehicles.ts';
