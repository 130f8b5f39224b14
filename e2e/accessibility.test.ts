// The editor in both themes and in a small window, judged by axe.
import AxeBuilder from '@axe-core/playwright';
import { middleOf } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';

test.use({ previewRest: 300, viewport: { width: 1366, height: 768 } });

for (const theme of ['dark', 'light']) {
  test(`axe finds no serious violation in the ${theme} theme`, async ({ editor, page }) => {
    const found = [];
    const judge = async (what, within = 'body') => {
      // The frame holds the designer's game, and no script from outside can run in it.
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ iframes: false, resultTypes: ['violations'] })
        .include(within)
        .analyze();
      for (const { id, nodes } of violations.filter(({ impact }) => impact === 'serious' || impact === 'critical'))
        found.push(
          `${what}: ${id}: ${nodes.length} of ${nodes[0].html.slice(0, 160)} ${nodes[0].any[0]?.message ?? ''}`,
        );
    };
    await editor.create('Open a copy of Coin Run');
    await editor.button('Pause').click();
    if (theme === 'light') await editor.button('Use the light theme').click();
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    await editor.open('combo.ts');
    await expect(editor.code).toContainText('defineNode');
    await editor.select('Platformer');
    await judge('the workspace');
    for (const name of ['Tasks', 'Memory', 'Debug']) {
      await editor.tab(name, editor.meter);
      await judge(name, '[aria-label=Meter]');
    }

    await editor.node('Platformer').getByRole('textbox', { name: 'speed' }).click();
    await page.keyboard.type('s');
    await judge('completions', '.completions');
    await page.keyboard.type('lip\n');
    await editor.tab('Problems');
    await editor.tab('Help');
    await expect(page.getByRole('list', { name: 'Problems' })).toBeVisible();
    await judge('problems and help', '[data-stop]:not(main, nav)');
    await editor.select('Platformer');
    for (const [key, popup] of [
      ['a', '.picker-list'],
      ['w', '.picker-list'],
      ['Shift+F10', '[role=menu]'],
      ['ControlOrMeta+k', 'dialog'],
      ['ControlOrMeta+g', 'dialog'],
    ]) {
      await page.keyboard.press(key);
      await expect(page.locator(popup)).toBeVisible();
      await judge(key, popup);
      await page.keyboard.press('Escape');
      await expect(editor.graph).toBeFocused();
    }
    await page.keyboard.press('Enter');
    await judge('a subgraph', '[aria-label=Inspector]');
    for (const name of [
      'Meadow',
      'hero',
      'Inputs',
      'Variables',
      'Options',
      'Messages and tags',
      'Settings',
      'History',
      'win',
      'States and tasks',
    ]) {
      await editor.open(name);
      if (name === 'States and tasks') await editor.button('State chart').click();
      await judge(name, name === 'Meadow' ? 'main, [aria-label=Inspector]' : 'main');
    }
    await editor.button('Export').click();
    await expect(page.getByRole('dialog')).toContainText('cannot be exported');
    await judge('the export dialog', 'dialog');
    await page.keyboard.press('Escape');
    await editor.button('Browse the assets').click();
    await judge('the asset browser', 'main');
    for (const [what, shown] of [
      ['New sprite', 'Pixels'],
      ['New sound', 'Presets'],
      ['New texture', 'Pattern'],
    ]) {
      await editor.make(what);
      await expect(page.getByLabel(shown, { exact: true })).toBeVisible();
      await judge(what, 'main');
    }
    await editor.saved();
    await page.getByRole('link', { name: 'Wirecade' }).click();
    await expect(page.getByRole('button', { name: 'Start blank' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    await judge('the start screen');
    await page.getByRole('button', { name: 'Make your first game' }).click();
    await expect(page.locator('.guide-tip')).toBeVisible();
    await judge('the guide', '.guide');
    await editor.node('Sprite').getByLabel('image').selectOption({ label: 'Starter set…' });
    await expect(editor.button('hero')).toBeVisible();
    await judge('the starter set', 'dialog');
    expect(found).toEqual([]);
  });
}

test('all is in sight in a small window, and panels keep the sizes that they are dragged to', async ({
  editor,
  page,
}) => {
  await editor.create('Start blank');
  for (const name of ['Export', 'Restart', 'Add node', 'Tidy', 'Zoom in'])
    await expect(editor.button(name)).toBeInViewport({ ratio: 1 });
  const { width, height } = await editor.graph.boundingBox();
  expect([width > 700, height > 480, (await editor.inspector.boundingBox()).height > 240]).toEqual([true, true, true]);
  const edge = await middleOf(page.getByRole('separator', { name: 'Resize the preview and the inspector' }));
  await editor.drag(edge, { x: edge.x + 100, y: edge.y });
  await page.reload();
  await expect.poll(async () => Math.round((await editor.graph.boundingBox()).width - width)).toBe(100);
});
