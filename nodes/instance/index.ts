// Nodes that make, find, change and destroy instances.
export * from './attaching.ts';
export * from './child.ts';
export * from './fields.ts';
export * from './finding.ts';
export * from './spawning.ts';
export * from './tags.ts';
