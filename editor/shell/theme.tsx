// The dark and the light theme: switching between them, and reading their colours.
import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from './controls.tsx';
import type { Entry } from './popups.ts';
import { prefer, usePreferences } from './preferences.ts';

export function themeCommand(): Entry {
  const theme = usePreferences.getState().theme === 'dark' ? 'light' : 'dark';
  return { title: `Use the ${theme} theme`, run: () => prefer({ theme }) };
}

export function ThemeButton(): ReactNode {
  const isDark = usePreferences(({ theme }) => theme === 'dark');
  const { title, run } = themeCommand();
  return <IconButton icon={isDark ? Sun : Moon} label={title} onClick={run} />;
}

export function colourOf(variable: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(variable).trim();
}
