// Rigid bodies and joints, on Rapier's deterministic build. This pack is in a game only if one of its nodes is.
export * from './joint.ts';
export * from './rigid-body.ts';
