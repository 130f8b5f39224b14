// The rules of play: being hurt, shooting, spawning, collecting and beginning again.
export * from './checkpoint.ts';
export * from './collectible.ts';
export * from './damage.ts';
export * from './health.ts';
export * from './knockback.ts';
export * from './none-left.ts';
export * from './respawn.ts';
export * from './spawner.ts';
export * from './waves.ts';
export * from './weapon.ts';
