// Online games: exports in two browsers with a real server between them, and the editor's preview of several players.
import { pathToFileURL } from 'node:url';
import { exampleFolder, wirecade, writeFiles } from '../cli/testing/command.ts';
import { cableTo, serveGame } from '../cli/testing/game-server.ts';
import { party } from '../compiler/testing/online.ts';
import { filesFrom, say } from '../compiler/testing/sketch.ts';
import { reportOf } from './testing/display.ts';
import { expect, test as base } from './testing/fixtures.ts';
import { listenToSounds, lookAt, near, soundsOf } from './testing/senses.ts';

/** With no graphics card, several games at the display's rate would take the cores from each other. */
function drawSeldom() {
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => setTimeout(() => request(draw), 45);
}

const test = base.extend({
  /** Each page is in a browser of its own. */
  async world({ playwright, launchOptions }, provide) {
    const [ends, faults] = [[], []];
    const kept = (thing, end) => (ends.push(() => end(thing)), thing);
    await provide({
      serve: async (folder) => kept(await serveGame(folder), (server) => server.stop('SIGKILL')),
      cable: async (url) => kept(await cableTo(url), (cable) => cable.close()),
      async open(url) {
        const browser = kept(await playwright.chromium.launch(launchOptions), (own) => own.close());
        const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
        page.on('pageerror', (error) => faults.push(error.stack));
        for (const script of [listenToSounds, drawSeldom]) await page.addInitScript(script);
        await page.goto(url);
        await page.evaluate(() => window.wirecade.ready);
        return page;
      },
    });
    for (const end of ends.reverse()) await end();
    expect(faults).toEqual([]);
  },
});

const roomOf = (page) => page.evaluate(() => window.wirecade.room());
const logOf = (page) => page.evaluate(() => window.wirecade.log());
const becomes = (page, facts) => expect.poll(() => roomOf(page), { timeout: 30_000 }).toMatchObject(facts);
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function playsOn(page, ticks) {
  const { tick } = await roomOf(page);
  await expect.poll(async () => (await roomOf(page)).tick, { intervals: [100] }).toBeGreaterThan(tick + ticks);
}

async function drive(page, ...keys) {
  for (const key of keys) await page.keyboard.down(key);
  await playsOn(page, 60);
  for (const key of keys) await page.keyboard.up(key);
}

async function openLobby(page) {
  for (const item of ['One keyboard', 'Play online']) {
    await page.keyboard.press('ArrowDown');
    await expect(page.locator('#chosen')).toHaveText(item);
  }
  await page.keyboard.press('Enter');
}

test("browsers play Duel through a server, one joins late and one reconnects, and all end on the server's hash", async ({
  world,
}) => {
  const file = test.info().outputPath('duel.html');
  wirecade('export', exampleFolder('duel'), '--out', file);
  const server = await world.serve(exampleFolder('duel'));
  const cable = await world.cable(server.url);
  const host = await world.open(cable.url);
  await openLobby(host);
  await press(host, 'Host a room');
  await expect(host.getByRole('group', { name: 'Room' })).toContainText('Waiting for another player');
  const { code } = await roomOf(host);

  // One from the disk, which has to be told where the server is.
  const friend = await world.open(pathToFileURL(file).href);
  await openLobby(friend);
  await friend.getByRole('textbox', { name: 'Server' }).fill(new URL(server.url).host);
  await friend.getByLabel('Room code').fill(code.toLowerCase());
  await press(friend, 'Join');
  await becomes(friend, { status: 'online', player: 2 });
  await Promise.all([drive(host, 'KeyS', 'Space'), drive(friend, 'ArrowUp', 'Enter')]);
  expect((await soundsOf(host.locator('canvas'))).some((seconds) => Math.abs(seconds - 0.14) < 0.005)).toBe(true);

  const late = await world.open(`${server.url}#room=${code}`);
  await becomes(late, { status: 'online', player: 3 });
  const pages = [host, friend, late];
  // Each sees their own corner of the arena, and so their own tank.
  const tanksIn = async (page) => {
    const picture = await lookAt(page.locator('canvas'));
    return [0xff6b5e, 0x55b8ff, 0x7be07a].map((colour) => picture.find(near(colour), [0, 30, 480, 250]).length > 10);
  };
  expect(await tanksIn(late)).toEqual([false, expect.any(Boolean), true]);

  cable.plug(false);
  await expect(host.getByRole('group', { name: 'Room' })).toContainText('Reconnecting');
  await drive(late, 'KeyA', 'Space');
  cable.plug(true);
  await becomes(host, { status: 'online', player: 1 });
  await friend.reload();
  await becomes(friend, { status: 'online', player: 2 });
  await Promise.all(pages.map((page) => drive(page, 'KeyD', 'Space')));

  await playsOn(host, 90);
  const rooms = await Promise.all(pages.map(roomOf));
  const { checks, players } = await server.ask(`rooms/${code}`);
  expect([players, rooms.map(({ repairs }) => repairs), rooms.some(({ rolledBack }) => rolledBack > 0)]).toEqual([
    3,
    [0, 0, 0],
    true,
  ]);
  expect(checks.slice(-10)).toEqual(expect.arrayContaining(rooms.map(({ checked }) => checked)));
  expect(await reportOf(late)).toMatchObject({ state: 'Playing', objects: { Tank: 3 } });

  // The menu is the player's own: it stops nobody, and what it sets is kept.
  await late.keyboard.press('Escape');
  await expect(late.locator('#own-chosen')).toHaveText('Music 50%');
  await late.keyboard.press('ArrowLeft');
  await expect(late.locator('#own-chosen')).toHaveText('Music 40%');
  await late.keyboard.press('ArrowUp');
  await expect(late.locator('#own-chosen')).toHaveText('Leave');
  await late.keyboard.press('Enter');
  await expect.poll(() => reportOf(late)).toMatchObject({ state: 'Title', options: { 'Music volume': 0.4 } });
  await expect.poll(() => reportOf(host)).toMatchObject({ objects: { Tank: 2 }, options: { 'Music volume': 0.5 } });
});

function chatty(set) {
  const sketch = party(
    { ownScene: 'own', patience: 2, ...set },
    { game: { nodes: { why: say('lost: {reason}') }, wires: ['online.lost why.do'] } },
  );
  const nodes = { box: 'ui/text-input', send: ['online/send', { message: 'chat' }] };
  const own = { nodes, wires: ['box.submitted send.do, box.value send.field:words'] };
  return {
    ...sketch,
    settings: { ...sketch.settings, log: { overlay: true } },
    scenes: { ...sketch.scenes, own },
  };
}

test('chat stays text, another build is refused, and a lost server fires an event', async ({ world }) => {
  const folderOf = (name, set) => writeFiles(test.info().outputPath(name), filesFrom(chatty(set)));
  const [server, old] = [await world.serve(folderOf('new', { least: 1 })), test.info().outputPath('old.html')];
  wirecade('export', folderOf('old'), '--out', old);
  const page = await world.open(server.url);
  await press(page, 'Quick match');
  await becomes(page, { status: 'online' });
  const words = '<img src=x>{presses}';
  await page.mouse.click(240, 135, { delay: 80 });
  await expect(page.getByRole('textbox', { name: 'Type here' })).toBeFocused();
  await page.keyboard.type(`${words} a\n`);
  await expect(page.getByRole('log')).toContainText(`1: ${words} a`);
  expect([await page.locator('img').count(), (await reportOf(page)).variables.presses]).toEqual([0, 0]);

  const stale = await world.open(pathToFileURL(old).href);
  await press(stale, 'Quick match');
  await expect(stale.getByRole('dialog')).toContainText('does not know where its server is');
  await stale.getByRole('textbox', { name: 'Server' }).fill(server.url);
  await press(stale, 'Quick match');
  await expect(stale.getByRole('dialog')).toContainText('different version of this game');

  await server.stop('SIGKILL');
  await expect(page.getByRole('dialog')).toContainText('The connection to the server was lost.');
  await press(page, 'Play offline');
  await expect.poll(() => logOf(page)).toContain('lost: The connection to the server was lost.');
  await press(page, 'Play online');
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('no letter is lost from a Text Input that the room shares, though each takes some ticks to reach it', async ({
  world,
}) => {
  const sketch = party(
    { least: 1, inputDelay: 10 },
    { game: { nodes: { box: ['ui/text-input', { variable: 'words' }] } } },
  );
  const server = await world.serve(
    writeFiles(test.info().outputPath('game'), filesFrom({ ...sketch, variables: { presses: 0, words: '' } })),
  );
  const page = await world.open(server.url);
  await press(page, 'Quick match');
  await becomes(page, { status: 'online' });
  await page.mouse.click(240, 135, { delay: 80 });
  await expect(page.getByRole('textbox', { name: 'Type here' })).toBeFocused();
  await page.keyboard.type('the quick brown fox', { delay: 70 });
  await expect.poll(async () => (await reportOf(page)).variables.words).toBe('the quick brown fox');
});

test.describe(() => {
  test.use({ previewRest: 70 });

  test('one node makes a game online, and the preview plays it with several players over a slow network', async ({
    editor,
    page,
  }) => {
    const { objects, scenes, variables } = party();
    await editor.openSketch({ objects, scenes, variables });
    const choice = page.getByLabel('Players in the preview');
    await expect(choice).toHaveCount(0);
    await editor.open('States and tasks');
    await editor.addNode('online game', 100, 60);
    await choice.selectOption('3 online');
    const rows = page.getByRole('table', { name: 'Network traffic' }).locator('tbody tr');
    const cell = async (player, column) =>
      Number.parseInt(
        (
          await rows
            .nth(player - 1)
            .getByRole('cell')
            .nth(column)
            .textContent()
        ).replace(',', ''),
        10,
      );
    await expect(rows).toHaveText([/ms/, /ms/, /ms/]);
    for (const player of [2, 3])
      await expect(page.frameLocator(`[title="Player ${player}"]`).getByRole('group', { name: 'Room' })).toContainText(
        `Player ${player}`,
      );

    await page.getByRole('slider', { name: 'Delay' }).fill('200');
    await expect.poll(() => cell(2, 0)).toBeGreaterThanOrEqual(400);
    await page.getByTitle('Player 2', { exact: true }).click({ position: { x: 60, y: 40 } });
    await expect
      .poll(async () => {
        await page.keyboard.press('ArrowLeft', { delay: 100 });
        return cell(3, 3);
      })
      .toBeGreaterThan(0);
    expect([(await cell(2, 1)) > 0, (await cell(2, 2)) > 0, await cell(2, 4)]).toEqual([true, true, 0]);
    await page.keyboard.press('Space', { delay: 100 });
    await page.getByRole('slider', { name: 'Delay' }).fill('20');
    await editor.button('Cut player 3 off for 3 seconds').click();
    await expect(rows.nth(2)).toContainText('reconnecting');
    await expect(rows.nth(2)).toContainText('ms');

    // An edit reaches the room, which goes on.
    await editor.tab('Live variables');
    const presses = editor.meter.getByTitle('Change presses in this play');
    await expect(presses).toHaveText('1');
    await editor.addNode('on tick', 500, 400);
    await editor.runsOn(60);
    await page.getByTitle('Player 3', { exact: true }).click({ position: { x: 60, y: 40 } });
    await page.keyboard.press('Space', { delay: 100 });
    await expect(presses).toHaveText('2');
    await editor.button('Step').click();
    await expect(page.getByText('That works only while the preview is set to one device.')).toBeVisible();
    await expect(editor.status).toContainText('paused');
    const tick = await editor.tick();
    await editor.addNode('on start', 500, 150);
    await editor.caughtUp();
    await expect(page.frameLocator('[title="Player 3"]').getByRole('group', { name: 'Room' })).toContainText(
      'Player 3',
    );
    await expect.poll(async () => Math.abs((await editor.tick()) - tick)).toBeLessThan(90);
    await editor.button('Restart').click();
    await expect(presses).toHaveText('0');
    await editor.runsOn(30);

    await choice.selectOption('One device');
    await expect(page.locator('iframe')).toHaveCount(1);
    await expect(page.getByRole('slider', { name: 'Timeline' })).toBeVisible();
  });
});
