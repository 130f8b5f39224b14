// The editor as a designer works it. Everything here is done with real pointer, key and drag events.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { FolderStorage } from '../../cli/folder-storage.ts';
import { writeFiles } from '../../cli/testing/command.ts';
import { nameOfNode } from '../../compiler/check/shape.ts';
import { readProject } from '../../compiler/project/files.ts';
import { filesFrom } from '../../compiler/testing/sketch.ts';

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Gives where a point of the scene, measured from its middle, is in a scene view that has just been fitted. */
export async function placesIn(view) {
  const [middle, { width, height }] = [await middleOf(view), await view.boundingBox()];
  const zoom = Math.min((width - 48) / 480, (height - 48) / 270);
  return (x, y) => ({ x: middle.x + x * zoom, y: middle.y + y * zoom });
}

export const drawn = (type, x, y, set) => ({ type, at: [x, y], set });

export class Editor {
  constructor(page, home, server) {
    Object.assign(this, { page, home, server });
    this.graph = page.getByRole('application', { name: 'Graph' });
    this.nodes = this.graph.locator('.react-flow__node');
    this.selected = this.graph.locator('.react-flow__node.selected strong');
    this.console = page.getByRole('list', { name: 'Console' });
    this.variables = page.getByRole('list', { name: 'Live variables' });
    this.wires = this.graph.locator('.react-flow__edge');
    this.tree = page.getByRole('navigation', { name: 'Project' });
    this.inspector = page.getByRole('region', { name: 'Inspector' });
    this.preview = page.getByRole('region', { name: 'Preview' });
    this.canvas = page.frameLocator('iframe').locator('canvas').first();
    this.trouble = this.preview.locator('.trouble');
    this.meter = page.getByRole('region', { name: 'Meter' });
    this.status = page.getByLabel('Game status');
    this.code = page.locator('.monaco-editor .view-lines');
  }

  /** Makes a project with a button of the project list. */
  async create(button) {
    await this.page.goto(this.server.url);
    await this.page.getByRole('button', { name: button }).click();
    await expect(this.status).toContainText('tick');
    this.folder = join(this.home, new URL(this.page.url()).searchParams.get('project'));
  }

  async openSketch(sketch) {
    this.folder = writeFiles(join(this.home, 'sketch'), filesFrom(sketch));
    await this.page.goto(this.server.url);
    await this.page.getByRole('link', { name: 'Test' }).click();
    await expect(this.status).toContainText('tick');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async open(name) {
    await this.tree.getByRole('button', { name, exact: true }).click();
  }

  node(name) {
    return this.graph.getByRole('group', { name, exact: true });
  }

  async select(name) {
    await this.node(name).locator('strong').click();
  }

  /** Picks the first match of the node search, which must be open. */
  async pick(query) {
    await expect(this.page.locator('[cmdk-input]')).toBeFocused();
    await this.page.keyboard.type(query);
    await this.page.keyboard.press('Enter');
  }

  async addNode(query, x, y) {
    await this.graph.dblclick({ position: { x, y } });
    await this.pick(query);
  }

  async drag(from, to, button = 'left') {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(to.x, to.y, { steps: 5 });
    await this.page.mouse.up({ button });
  }

  port(node, label) {
    return middleOf(this.node(node).getByLabel(label, { exact: true }));
  }

  async wire(source, output, target, input) {
    await this.drag(await this.port(source, `output ${output}`), await this.port(target, `input ${input}`));
  }

  /** In a blank project's Player: a Platformer that runs and jumps, with a Sound for the jump. */
  async wireJumper() {
    await this.addNode('input move', 20, 20);
    await this.addNode('input jump', 20, 230);
    await this.addNode('platformer', 260, 40);
    await this.addNode('sound', 560, 200);
    await this.wire('Input Move', 'x', 'Platformer', 'move');
    await this.wire('Input Jump', 'pressed', 'Platformer', 'jump');
    await this.wire('Platformer', 'jumped', 'Sound', 'play');
  }

  async fill(field, text) {
    await field.click();
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
  }

  async typeScript(text) {
    await this.code.click();
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.keyboard.type(text);
  }

  /** Drops files from the desktop. */
  async drop(files, { x, y }) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await session.send('Input.dispatchDragEvent', { type, x, y, data: { items: [], files, dragOperationsMask: 1 } });
    }
  }

  /** Chooses from the menu by which assets are made. */
  async make(what) {
    await this.button('Import or make assets').click();
    await this.page.getByRole('menuitem', { name: what }).click();
  }

  async tab(name, within = this.page) {
    await within.getByRole('tab', { name }).click();
  }

  async tick() {
    return Number(/tick ([\d,]+)/.exec(await this.status.textContent())?.[1].replaceAll(',', ''));
  }

  async runsOn(ticks) {
    await this.caughtUp();
    const until = (await this.tick()) + ticks;
    await expect.poll(() => this.tick(), { intervals: [50] }).toBeGreaterThan(until);
  }

  /** Clicks near the tick on the timeline, and goes the rest of the way by keys. */
  async rewindTo(wanted) {
    const tick = Math.max(0, wanted);
    const thumb = this.page.getByRole('slider', { name: 'Timeline' });
    const [first, end] = await Promise.all(
      ['min', 'max'].map((side) => thumb.getAttribute(`aria-value${side}`).then(Number)),
    );
    const track = this.preview.locator('.timeline');
    const { width, height } = await track.boundingBox();
    await track.click({ position: { x: 1 + ((width - 2) * (tick - first)) / (end - first), y: height / 2 } });
    for (await this.caughtUp(); (await this.tick()) !== tick; await this.caughtUp())
      await thumb.press((await this.tick()) < tick ? 'ArrowRight' : 'ArrowLeft');
  }

  /** A number of the watched instance, under Debug. */
  async live(name) {
    return Number(await this.meter.getByTitle(`Change ${name} in this play`).textContent());
  }

  async setLive(name, text) {
    await this.meter.getByTitle(`Change ${name} in this play`).click();
    await this.page.keyboard.type(`${text}\n`);
  }

  /** Waits until the preview has every edit and command. A key that is pressed sooner goes to a game that is replaced. */
  async caughtUp() {
    await expect(this.preview).toHaveAttribute('aria-busy', 'false');
  }

  async saved() {
    await expect(this.page.getByLabel('Saving')).toHaveText('Saved');
  }

  /** As it has been saved. */
  async project() {
    await this.saved();
    return readProject((await FolderStorage.open(this.folder).read()).files);
  }

  /** A file of the project, once everything is saved. */
  async file(path) {
    await this.saved();
    return readFileSync(join(this.folder, path), 'utf8');
  }

  /** An object's graph as it is saved: where each node is, and its wires, by the nodes' names. */
  async drawnIn(object) {
    const project = await this.project();
    const graph = project.graphs[object];
    const named = (end) => end.replace(/^[^.]+/, (id) => nameOfNode(project, graph, id));
    return {
      at: Object.fromEntries(Object.entries(graph.nodes).map(([id, { at }]) => [named(id), at])),
      wires: graph.wires.map(({ from, to }) => `${named(from)} ${named(to)}`).sort(),
    };
  }

  /** Clicks something that hands over a file, and returns where that is. */
  async download(control) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), control.click()]);
    const file = join(this.home, download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  /** An entry of the menu under the project's name. */
  async entry(name) {
    await this.page.getByRole('button', { name: 'Project menu' }).click();
    return this.page.getByRole('menuitem', { name });
  }

  /** The same project in another tab. */
  async again(url = this.page.url()) {
    const other = Object.assign(new Editor(await this.page.context().newPage(), this.home, this.server), {
      folder: this.folder,
    });
    await other.page.goto(url);
    await expect(other.status).toContainText('tick');
    return other;
  }

  async export(kind = 'One HTML file') {
    await this.button('Export').click();
    return this.download(this.button(kind));
  }

  /** Plays a replay in the preview, and returns the hash that it ends on. */
  async check(replay) {
    await this.tree.getByRole('region', { name: 'Replays' }).getByText(replay).click();
    await this.button('Check').click();
    await expect(this.page.getByLabel('Verdict')).toContainText('Passed');
    return /hash (\w+)/.exec(await this.page.getByLabel('Verdict').textContent())?.[1];
  }
}
