// Nodes that make, find, change and destroy instances.
export * from './fields.ts';
export * from './finding.ts';
export * from './spawning.ts';
