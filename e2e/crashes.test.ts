// Faults in the editor itself, which the tests cause by breaking what one part of it asks of the browser.
import { expect, test } from './testing/fixtures.ts';

test.use({ previewRest: 300 });

/** Gives the function that mends it. */
async function breakMethod(page, type, method) {
  const mend = await page.evaluateHandle(
    ([owner, name]) => {
      const { prototype } = window[owner];
      const original = prototype[name];
      prototype[name] = () => {
        throw new Error('Out of order');
      };
      return () => void (prototype[name] = original);
    },
    [type, method],
  );
  return () => mend.evaluate((run) => run());
}

test('when a panel or a dialog fails, the rest goes on, edits are saved, and it can be tried again', async ({
  editor,
  page,
}) => {
  await editor.create('Start blank');
  const mendNumbers = await breakMethod(page, 'Number', 'toLocaleString');
  await expect(page.getByRole('alert').first()).toContainText('This panel has failed: Out of order');
  await expect(editor.preview).toHaveCount(0);
  await editor.addNode('log', 40, 200);
  await expect.poll(() => editor.file('objects/player.graph.json')).toContain('flow/log');
  await mendNumbers();
  for (const button of (await editor.button('Try again').all()).reverse()) await button.click();
  await editor.runsOn(5);

  const mendDialogs = await breakMethod(page, 'HTMLDialogElement', 'showModal');
  await editor.button('Export').click();
  await expect(page.locator('.notice')).toContainText('That failed: Out of order.');
  await mendDialogs();
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(editor.node('Log')).toHaveCount(0);
  await editor.button('Export').click();
  await expect(editor.button('One HTML file')).toBeEnabled();
});
