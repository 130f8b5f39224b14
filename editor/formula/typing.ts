// Which input has been turned into a formula's field, before any formula is stored in it.
import { create } from 'zustand';

export type Surface = 'node' | 'inspector';

/** "SURFACE NODE.INPUT" */
export const useFormulaTyping = create<{ input?: string }>(() => ({}));

export function beginFormula(node: string, input: string, on: Surface): void {
  useFormulaTyping.setState({ input: `${on} ${node}.${input}` });
}

export function endFormula(): void {
  useFormulaTyping.setState({ input: undefined });
}
