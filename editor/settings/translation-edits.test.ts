import { expect, test } from 'vitest';
import { projectFrom } from '../../compiler/testing/sketch.ts';
import { missingTexts } from './translation-edits.ts';

const choice = (...choices) => ({ type: 'choice', choices });

test.each([
  ['worldmode', ['calm', 'wild']],
  ['mode', ['solo', 'duo']],
])('the words to translate for a Toggle of %s are those of that variable', (variable, words) => {
  const project = projectFrom({
    variables: { mode: choice('solo', 'duo'), worldmode: choice('calm', 'wild') },
    game: { nodes: { toggle: ['ui/toggle', { variable, text: '' }] } },
  });
  expect(missingTexts(project)).toEqual(words);
});

test("the words of a scene's own variable are to be translated too", () => {
  const level = {
    variables: { pace: choice('slow', 'fast') },
    nodes: { toggle: ['ui/toggle', { variable: 'pace', text: '' }] },
  };
  expect(missingTexts(projectFrom({ scenes: { level } }))).toEqual(['slow', 'fast']);
});
