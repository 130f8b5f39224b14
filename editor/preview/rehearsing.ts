// How the designer has set an online preview, and what its players' connections are like.
import { create } from 'zustand';
import type { Traffic } from '../../runtime/browser/preview/protocol.ts';
import { MAX_PLAYERS } from '../../runtime/index.ts';
import type { Weather } from '../../runtime/net/lag.ts';
import { termsOf } from '../../runtime/net/terms.ts';
import { useCompiled } from '../project/compiled.ts';

interface Rehearsing {
  /** How many players are wished for. With 1 the preview is one device, offline. */
  readonly wanted: number;
  readonly weather: Weather;
  /** By pane. */
  readonly traffic: readonly (Traffic | undefined)[];
}

export const useRehearsing = create<Rehearsing>(() => ({ wanted: 1, weather: { delay: 40, jitter: 10 }, traffic: [] }));

/** How many players the preview can show: 1, unless the game that it runs is an online one. */
export function useMostPanes(): number {
  return useCompiled(({ lastGood }) => Math.min(MAX_PLAYERS, (lastGood && termsOf(lastGood.description)?.most) ?? 1));
}

export function usePanes(): number {
  return Math.min(
    useMostPanes(),
    useRehearsing(({ wanted }) => wanted),
  );
}

export function noteTraffic(seat: number, own: Traffic | undefined): void {
  useRehearsing.setState(({ traffic }) => ({ traffic: Object.assign([...traffic], { [seat - 1]: own }) }));
}
