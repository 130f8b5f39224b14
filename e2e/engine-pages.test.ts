// The editor's pages for inputs, options, tables, variants, frames and the console, worked with real events.
import { PRESS, placed, say, sheetWith } from '../compiler/testing/sketch.ts';
import { connectPads, setPad } from './testing/display.ts';
import { expect, test } from './testing/fixtures.ts';

const settingsOf = async (editor) => JSON.parse(await editor.file('wirecade.json'));

test('the Inputs page binds a key, a mouse button and a pad by pressing them, for each player', async ({
  editor,
  page,
}) => {
  await page.addInitScript(connectPads);
  await editor.openSketch({});
  await editor.open('Inputs');
  await editor.button('Add axis').click();
  const add = (way) => page.getByRole('group', { name: 'Axis' }).getByLabel(`Add key for ${way}`).click();
  await add('negative');
  await page.keyboard.press('KeyQ');
  await add('negative');
  await page.getByLabel('Press a key').click({ button: 'right' });
  await add('positive');
  await setPad(page, { axes: [1, 0] });
  await expect(page.getByLabel('Remove key Stick →')).toBeVisible();
  await editor.fill(page.getByLabel('Players'), '2');
  await editor.tab('Player 2');
  await add('negative');
  await page.keyboard.press('KeyJ');
  await page.getByRole('group', { name: 'Axis' }).getByLabel('On a touch screen').selectOption('bottom left');
  expect(Object.values((await settingsOf(editor)).inputs)).toContainEqual({
    ...{ name: 'Axis', kind: 'axis', touch: 'bottom left' },
    ...{ negative: ['KeyQ', 'MouseRight', '2:KeyJ'], positive: ['PadStickRight'] },
  });
});

test('the preview remembers a saved variable through a reload, until it is told to forget', async ({
  editor,
  page,
}) => {
  const game = { nodes: { key: PRESS, add: ['variable/add', { variable: 'best' }] }, wires: ['key.pressed add.do'] };
  await editor.openSketch({ variables: { best: 0 }, game });
  await editor.open('Variables');
  await page.getByLabel('When it resets').selectOption('never');
  const live = editor.variables;
  await editor.caughtUp();
  await editor.tab('Live variables');
  await expect(live).toHaveText('best 0');
  await editor.canvas.click();
  await page.keyboard.press('Space');
  await expect(live).toHaveText('best 1');
  await editor.saved();
  await page.reload();
  await editor.tab('Live variables');
  await expect(live).toHaveText('best 1');
  await editor.open('Options');
  await editor.fill(page.getByRole('textbox', { name: 'Music volume' }), '0.5');
  await editor.button('Forget what the preview has saved').click();
  await expect(live).toHaveText('best 0');
  await expect(page.getByRole('list', { name: 'Live options' })).toContainText('Music volume 0.5');
});

test('a table is made as a grid, and a node reads its row', async ({ editor, page }) => {
  await editor.openSketch({
    objects: { bat: {} },
    game: {
      nodes: { start: 'event/on-start', log: { type: 'flow/log', at: [400, 0] } },
      wires: ['start.started log.do'],
    },
  });
  await editor.button('Add table').click();
  await page.keyboard.type('Foes\n');
  await editor.button('Add row').click();
  await page.getByLabel('name of row 0').click();
  await page.keyboard.type('first\nsecond\n');
  await page.getByLabel('Type of value').selectOption('object');
  await page.getByLabel('value of row 1').selectOption('bat');
  await page.getByLabel('Move row 1 up').click();
  await page.getByLabel('name of row 1').evaluate((cell) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', 'first\t\nthird\tbat\n');
    cell.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(page.getByLabel('name of row 2')).toHaveValue('third');
  expect(await editor.file('tables/foes.table.json')).toMatch(/"order": 0, "set": \{.*"bat"/);
  await editor.open('States and tasks');
  await editor.addNode('table row foes', 150, 380);
  await editor.wire('Table Row Foes', 'name', 'Log', 'text');
  await editor.tab('Console');
  await expect(editor.console).toHaveText('second');
});

test('a variant is made, given its own value and a tag, and a message with data reaches it', async ({
  editor,
  page,
}) => {
  const enemy = {
    variables: { health: 3 },
    nodes: { hear: ['message/on', { message: 'ping' }], get: ['variable/get', { variable: 'health' }], log: say() },
    wires: ['hear.received log.do, get.value log.text'],
  };
  const nodes = {
    start: 'event/on-start',
    spawn: { type: 'instance/spawn', at: [200, 0] },
    send: { type: 'message/send', at: [480, 0], set: { message: 'ping' } },
  };
  await editor.openSketch({
    settings: { messages: { ping: { name: 'ping' } } },
    objects: { enemy },
    game: { nodes, wires: ['start.started spawn.do, spawn.then send.do'] },
  });
  await editor.open('enemy');
  await editor.button('Make a variant of enemy').click();
  await editor.fill(editor.inspector.getByLabel('health', { exact: true }), '9');
  await editor.fill(editor.inspector.getByLabel('New tag'), 'elite');
  await editor.open('States and tasks');
  await editor.node('Spawn').getByRole('combobox', { name: 'object' }).selectOption({ label: 'enemy variant' });
  await editor.tab('Console');
  // Objects hear in the order of their ids, and the variant's is random.
  await expect(editor.console).toHaveText(/^(39|93)$/);
  await editor.node('Send Message ping').getByRole('combobox', { name: 'to all' }).selectOption({ label: 'elite' });
  await expect(editor.console.getByRole('listitem')).toHaveText(['9']);
  await editor.select('Send Message ping');
  await editor.inspector.getByRole('button', { name: 'Add data' }).click();
  await expect(editor.node('Send Message ping').getByLabel('input field')).toBeVisible();
  await editor.tree.getByRole('button', { name: 'enemy', exact: true }).hover();
  await editor.button('Remove enemy').click();
  await expect(page.getByRole('alert')).toContainText('enemy variant is based on enemy');
});

test('a hit box, a pivot and a point are set by pointing, and a frame is given a time and an event', async ({
  editor,
  page,
}) => {
  const nodes = {
    sprite: ['look/sprite', { image: 'sheet' }],
    step: ['look/on-frame-event', { name: 'step' }],
    log: say('stepped'),
  };
  await editor.openSketch({
    ...sheetWith({ animations: [{ name: 'idle', frames: [0, 1], fps: 5 }] }),
    objects: { hero: { nodes, wires: ['step.fired log.do'] } },
  });
  await editor.open('sheet');
  const { x, y, width } = await page.getByRole('img', { name: 'enlarged' }).boundingBox();
  const at = (across, down) => ({ x: x + (across * width) / 8, y: y + (down * width) / 8 });
  await editor.drag(at(6, 7), at(1, 2));
  await editor.button('Add point').click();
  await editor.drag(at(3, 3), at(7, 1));
  await editor.button('Frame 2').click();
  await page.getByLabel('Which frames').selectOption('true');
  await page.getByLabel('Point at the pivot').check();
  await editor.drag(at(1, 1), at(4, 7));
  await page.getByLabel('Direction of idle').selectOption('ping-pong');
  await editor.fill(page.getByLabel('Milliseconds of step 0 of idle'), '50');
  await editor.fill(page.getByLabel('Event of step 1 of idle'), 'step');
  expect((await settingsOf(editor)).assets.sheet).toMatchObject({
    ...{ hitBox: [1, 2, 5, 5], points: { point: [7, 1] }, frames: { 2: { pivot: [4, 7] } } },
    animations: [{ direction: 'ping-pong', durations: [50, 0], events: ['', 'step'] }],
  });
  await editor.tab('Console');
  await expect(editor.console).toContainText('stepped');
});

test('the console filters by level and channel, a click goes to the node, and each Task and account has a row', async ({
  editor,
  page,
}) => {
  const line = (text, level, channel, y) => ({ type: 'flow/log', at: [300, y], set: { text, level, channel } });
  const nodes = {
    start: 'event/on-start',
    a: line('thinking', 'debug', 'ai', 0),
    b: line('too many', 'warning', 'waves', 200),
    task: { type: 'task/task', at: [600, 0], set: { name: 'Weather' } },
  };
  await editor.openSketch({
    objects: { cloud: { nodes, wires: ['start.started a.do, a.then b.do'] } },
    scenes: { level: { instances: { a: placed('cloud') } } },
  });
  await editor.open('Settings');
  await editor.tab('Console');
  await page.getByLabel('Channel shown').selectOption('ai');
  await expect(editor.console).toHaveText('[ai]thinking');
  await page.getByLabel('Channel shown').selectOption('');
  await page.getByLabel('Least level shown').selectOption('warning');
  await editor.console.getByRole('button').click();
  await expect(editor.inspector.getByLabel('text', { exact: true })).toHaveValue('too many');
  await expect(page.getByRole('listitem', { name: 'cloud › Weather' })).toBeVisible();
  await editor.tab('Memory');
  await expect(page.getByRole('list', { name: 'Memory' })).toHaveText(/world \d+ kB.*textures.*audio/);
});

test('scenes are listed as levels, and the level that is being played lasts through an edit and can be restarted', async ({
  editor,
  page,
}) => {
  const game = {
    nodes: { playing: ['state/state', { name: 'Playing', scene: 'one' }], key: PRESS, next: 'state/next-scene' },
    wires: ['key.pressed next.do'],
  };
  await editor.openSketch({
    game,
    scenes: { one: {}, two: {} },
    objects: { bell: { nodes: { start: 'event/on-start' } } },
  });
  await editor.open('Settings');
  for (const scene of ['two', 'one']) await page.getByLabel('Add a level').selectOption(scene);
  await editor.button('Move one earlier').click();
  expect((await settingsOf(editor)).levels).toEqual(['one', 'two']);
  await editor.button('Restart').click();
  await editor.caughtUp();
  await page.keyboard.press('Space');
  await expect(editor.status).toContainText('Playing › two');
  await editor.button('Pause').click();
  await editor.caughtUp();
  const tick = await editor.tick();
  await editor.fill(page.getByLabel('Title'), 'Other');
  await editor.caughtUp();
  await expect(editor.status).toContainText(`Playing › two · tick ${tick}`);
  await page.keyboard.press('Shift+F9');
  await editor.button('Pause').click();
  await page.getByRole('slider', { name: 'Timeline' }).press('Home');
  await expect(editor.status).toContainText('Playing › two · tick 0');
  await editor.tree.getByRole('button', { name: 'two', exact: true }).hover();
  await editor.button('Duplicate two').click();
  await page.keyboard.type('three\n');
  await editor.saved();
  await page.reload();
  await editor.open('three');
  await expect(editor.status).toContainText('Playing › one');
  await editor.button('Play scene').click();
  await expect(editor.status).toContainText('Playing › three');
});
