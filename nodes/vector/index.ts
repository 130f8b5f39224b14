// Vectors and points.
export * from './arithmetic.ts';
export * from './cells.ts';
