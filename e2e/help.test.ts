// The Help tab, in a hosted editor that has lost its network.
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './testing/fixtures.ts';
import { hostEditor } from './testing/host.ts';

test.use({ previewRest: 300 });

test('with no network, help is searched, read and taken from', async ({ editor, page, context }) => {
  await hostEditor(editor);
  await page.goto(editor.server.url);
  await expect(page.getByText('Ready to work offline.', { exact: true })).toBeVisible();
  await editor.server.stop();
  await context.setOffline(true);
  await editor.create('Start blank');

  const shown = page.getByRole('region', { name: 'Help page' });
  const heading = (name) => shown.getByRole('heading', { name, exact: true });
  await page.keyboard.press('F1');
  await expect(page.getByRole('searchbox', { name: 'Search the help' })).toBeFocused();
  await page.keyboard.type('breakpoints');
  await expect(shown.locator('mark').first()).toHaveText(/breakpoint/i);
  await page.keyboard.press('Enter');
  await expect(heading('Breakpoints')).toBeInViewport();
  await editor.button('Back').click();
  await expect(page.getByRole('list', { name: 'Found in the help' })).toBeVisible();

  await page.getByRole('navigation', { name: 'Contents' }).getByRole('link', { name: 'Concepts' }).click();
  await shown.getByRole('link', { name: 'Wait', exact: true }).click();
  await expect(heading('Wait')).toBeInViewport();
  await editor.button('Back').click();
  await expect(shown.getByRole('link', { name: 'Wait', exact: true })).toBeInViewport();
  expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([]);

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('on start');
  await page.getByRole('option', { name: 'Search the help for “on start”' }).click();
  await page.keyboard.press('Enter');
  await expect(shown.getByRole('img', { name: 'Example: On Start, Set Angle' })).toBeInViewport();
  await editor.button('Add it to a graph…').first().click();
  await editor.pick('player');
  await expect(editor.node('Set Angle')).toBeInViewport();
});
