// Tells whoever listens of each game that is exported.
import { create } from 'zustand';

export const useExported = create<{ file?: string }>(() => ({}));
