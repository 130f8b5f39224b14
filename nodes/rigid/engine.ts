// Loads Rapier, which is WebAssembly and so cannot be had at once.
import type * as Rapier from '@dimforge/rapier2d-deterministic-compat';

let loading: Promise<void> | undefined;
let loaded: typeof Rapier | undefined;

export async function prepare(): Promise<void> {
  const engine = await import('@dimforge/rapier2d-deterministic-compat');
  loading ??= engine.init();
  await loading;
  loaded = engine;
}

export function rapier(): typeof Rapier {
  if (!loaded) throw new Error('the rigid body engine has not been loaded.');
  return loaded;
}
