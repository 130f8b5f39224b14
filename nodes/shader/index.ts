// The nodes that only an effect graph has. They are written in GLSL, and no export holds this family.
export * from './colouring.ts';
export * from './noise.ts';
export * from './sampling.ts';
