// Scripts in the editor: what Monaco knows, ports that follow the code, faults, hangs, and the sandbox.
import { drawn, middleOf } from './testing/editor.ts';
import { expect, test } from './testing/fixtures.ts';

const script = (body, ports = 'a: number(), b: number()', top = '') => `${top}export default defineNode({
  inputs: { run: flow(), ${ports} },
  outputs: { then: flow() },
  run({ inputs, self, log, tick }) {
    ${body}
  },
});
`;

function sketchOf(mine, more = {}) {
  const nodes = {
    start: drawn('event/on-start', 0, 0),
    one: drawn('math/add', 0, 120, { a: 1 }),
    two: drawn('math/negate', 0, 260, { value: -2 }),
    script: drawn('script/script', 400, 0, { script: 'mine' }),
  };
  const wires = ['start.started script.run, one.result script.a, two.result script.b'];
  return {
    variables: { score: 0 },
    scripts: { mine, ...more },
    objects: { hero: { name: 'Hero', variables: { hp: 3 }, nodes, wires } },
  };
}

async function replaceScript(editor, text) {
  await editor.code.click();
  await editor.page.keyboard.press('ControlOrMeta+a');
  await editor.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await editor.page.keyboard.press('ControlOrMeta+v');
}

/** Monaco asks once for each move of the pointer, and has no answer while its TypeScript is starting or behind. So the pointer comes again. */
async function expectTip({ page, code }, word, tip) {
  await expect(async () => {
    await page.mouse.move(0, 0);
    await code.getByText(word).last().hover();
    await expect(page.locator('.monaco-hover:visible')).toContainText(tip, { timeout: 2500 });
  }).toPass({ timeout: 30_000 });
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test("Monaco knows this project's things and the scripts that it can import", async ({ editor, page }) => {
  const lib = '/** Twice as much. */\nexport const double = (n: number) => n * 2;';
  await editor.openSketch(
    sketchOf(script('log(double(variables.score));', undefined, "import { double } from './lib';\n"), { lib }),
  );
  await editor.open('mine.ts');
  await expectTip(editor, 'double', 'Twice as much.');
  await editor.code.getByText('variables').click();
  await page.keyboard.press('End');
  const suggestions = page.locator('.suggest-widget .label-name');
  for (const [typed, names, rest] of [
    [' actions.', ['Move', 'Press'], 'Press.held;'],
    [' game.set(self, fields.Hero.', ['hp'], 'hp, "many");'],
  ]) {
    await page.keyboard.type(typed);
    await expect(suggestions).toHaveText(names);
    await page.keyboard.type(rest);
  }
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await expectTip(editor, '"many"', "'string' is not assignable to parameter of type 'number'");

  // A script that changed while it was closed is judged by its new text.
  await editor.open('lib.ts');
  await expect(editor.code).toContainText('Twice');
  await editor.open('mine.ts');
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
});

test("a record's port takes a table's row, and Monaco knows its fields", async ({ editor, page }) => {
  const body = 'const wave = inputs.wave; log(wave[fields.Waves.delay].toFixed(1));';
  const fields = { d: { name: 'delay', type: 'number' } };
  const sketch = sketchOf(script(body, 'a: number(), b: number(), wave: record(tables.Waves)'));
  sketch.objects.hero.nodes.row = drawn('record/row', 0, 360, { table: 'waves' });
  await editor.openSketch({ ...sketch, tables: { waves: { name: 'Waves', fields, rows: { r: { set: { d: 4 } } } } } });
  await editor.drag(await editor.port('Script mine.ts', 'input wave'), await middleOf(editor.node('Table Row Waves')));
  await editor.tab('Console');
  await expect(editor.console.last()).toHaveText('4.0');
  await editor.open('mine.ts');
  await editor.code.getByText('toFixed').click();
  await page.keyboard.press('End');
  await page.keyboard.type(' wave[fields.Waves.delay].length;');
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await expectTip(editor, 'length', "'length' does not exist on type 'number'");
});

test('as ports are added, reordered and removed, wires stay on theirs, and orphans are reported', async ({
  editor,
  page,
}) => {
  await editor.openSketch(sketchOf(script('log(inputs.a, inputs.b);')));
  await editor.open('mine.ts');
  const ports = editor.node('Script mine.ts').locator('.port.input .port-label');
  await replaceScript(editor, script('log(inputs.a, inputs.b, inputs.c);', 'c: number(7), b: number(), a: number()'));
  await expect(ports).toHaveText(['run', 'c', 'b', 'a']);
  const [socket, wire] = [
    await editor.port('Script mine.ts', 'input a'),
    editor.graph.getByLabel('Wire from Add result').locator('.react-flow__edge-path'),
  ];
  await expect.poll(async () => Math.round((await wire.boundingBox()).y + 0.5 - socket.y) ** 2).toBeLessThan(10);
  await editor.tab('Console');
  await expect(editor.console).toHaveText('1 2 7');

  await editor.tab('mine.ts');
  await replaceScript(editor, script('log(inputs.a, inputs.second);', 'a: number(), second: number()'));
  await expect(editor.node('Script mine.ts').locator('.orphan')).toHaveText('b');
  await editor.tab('Problems');
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('has a wire on the input "b"');
  await editor.button('Move it to "second"').click();
  await editor.tab('Console');
  await expect(editor.console).toHaveText('1 2');

  // Typing in a script is in the project's one history.
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(editor.code).toContainText('inputs.c');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(editor.code).toContainText('inputs.second');
});

test('an endless loop is stopped and named at its line, and the project opens again', async ({ editor, page }) => {
  await editor.openSketch(sketchOf(script('log("before");\n    while (inputs.a > 0) {}')));
  for (const isReopened of [false, true]) {
    if (isReopened) await page.reload();
    await expect(editor.trouble).toContainText(/Hero › Script mine\.ts was still looping.*\(mine\.ts, line 6\)/);
    await expect.poll(() => editor.tick()).toBeGreaterThan(20);
  }
  await editor.trouble.click();
  await expect(page.locator('.monaco-editor .active-line-number')).toHaveText('6');
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
});

test('a preview that hangs is replaced, and the project opens paused until it is resumed', async ({ editor, page }) => {
  await editor.openSketch(sketchOf(script('')));
  await editor.open('mine.ts');
  await replaceScript(editor, script(`log(/^(a+)+$/.test('a'.repeat(60) + '!'));`));
  await expect(editor.preview.getByRole('alert')).toContainText('The game stopped answering', { timeout: 40_000 });
  await editor.saved();
  await page.reload();
  await expect(editor.preview.getByRole('alert')).toContainText('The game stopped answering');
  await editor.open('mine.ts');
  await replaceScript(editor, script('log("mended");'));
  await editor.button('Resume').click();
  await expect.poll(() => editor.tick()).toBeGreaterThan(5);
  await editor.tab('Console');
  await expect(editor.console).toHaveText('mended');
  await page.reload();
  await expect(editor.status).toContainText('tick');
});

test("a script cannot reach the editor's storage, its page or its server", async ({ editor, page }) => {
  const ways = ['(() => {})', '(function* () {})', 'game.spawn', 'Math.abs', 'log', 'self.constructor'];
  const tries = ways.map((way) => `try { ${way}.constructor('return this')(); log('out'); } catch { log('kept in'); }`);
  await editor.openSketch(sketchOf(script(tries.join('\n'))));
  await editor.tab('Console');
  await expect(editor.console).toHaveText(`kept in×${ways.length}`);

  // Were a script to get the frame's globals all the same, this is all that it would have.
  await editor.fill(editor.node('Add').getByRole('textbox', { name: 'a' }), '9');
  await editor.caughtUp();
  await page.evaluate(() => localStorage.setItem('secret', 'kept'));
  const answered = [];
  page.on('response', (response) => response.frame() !== page.mainFrame() && answered.push(response.url()));
  const reached = await editor.canvas.evaluate(async (_canvas, url) => {
    const loads = (element) =>
      new Promise((resolve, reject) =>
        Object.assign(element, { onload: resolve, onerror: reject, src: `${url}icon.svg` }),
      );
    const attempts = {
      page: () => parent.document.title,
      address: () => (top.location.href = 'about:blank'),
      storage: () => localStorage.getItem('secret'),
      theirStorage: () => parent.localStorage.getItem('secret'),
      database: () => indexedDB.open('wirecade'),
      cookies: () => document.cookie,
      server: () => fetch(`${url}api/projects`, { mode: 'no-cors' }),
      picture: () => loads(new Image()),
    };
    const { port1, port2 } = new MessageChannel();
    parent.postMessage('ready', '*', [port2]);
    for (const target of [port1, parent]) target.postMessage({ kind: 'undo' }, target === parent ? '*' : []);
    dispatchEvent(new KeyboardEvent('keydown', { key: 'z', ctrlKey: true }));
    const results = await Promise.allSettled(Object.values(attempts).map(async (attempt) => attempt()));
    return Object.keys(attempts).filter((_, place) => results[place].status === 'fulfilled');
  }, editor.server.root);
  expect(reached).toEqual([]);
  await editor.button('Step').click();
  await editor.caughtUp();
  await expect(editor.node('Add').getByRole('textbox', { name: 'a' })).toHaveValue('9');
  const refused = page.waitForEvent('console', (message) => message.text().includes('frame-src'));
  await editor.canvas.evaluate(
    (_canvas, url) => void setTimeout(() => (location.href = `${url}api/projects`)),
    editor.server.root,
  );
  await refused;
  expect(answered).toEqual([]);
});

test('the Compiled tab shows the code and the scene description, linked both ways to the nodes', async ({
  editor,
  page,
}) => {
  await editor.openSketch(sketchOf(script('log(1);')));
  await editor.tab('Compiled');
  await editor.select('Negate');
  await expect(page.locator('.listing-mark')).toHaveCount(1);
  await expect(editor.code).toContainText(/const\sv\w+\s=\s\(-\(-2\)\);\s+◂\sHero\s›\sNegate/);
  await editor.code.getByText(/Hero\s›\sAdd/).click();
  await expect(editor.selected).toHaveText(['Add']);
  await page.getByLabel('What is shown').selectOption('Scene description');
  await expect(editor.code).toContainText(/"title":\s"Test"/);
  await editor.select('On Start');
  await expect(editor.code).toContainText('"event/on-start"');
});
