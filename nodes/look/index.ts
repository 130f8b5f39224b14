// What is seen.
export * from './camera.ts';
export * from './shapes.ts';
export * from './split-screen.ts';
export * from './sprite.ts';
export * from './text.ts';
