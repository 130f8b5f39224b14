// Parts that steer a Body.
export * from './platformer.ts';
