// The starter set's assets are sound, and picking one is a clean edit.
import { readdirSync, readFileSync } from 'node:fs';
import { parseBuffer } from 'music-metadata';
import { describe, expect, test } from 'vitest';
import { describeImage } from '../../compiler/assets/frames.ts';
import { measureImage } from '../../compiler/assets/measure.ts';
import { compile } from '../../compiler/compile.ts';
import { blankProject } from '../../compiler/project/blank.ts';
import { filesOf, readProject } from '../../compiler/project/files.ts';
import { scenesOf } from '../../compiler/project/project.ts';
import { cellsOf } from '../../compiler/project/tiles.ts';
import { steered } from '../../compiler/testing/level.ts';
import { placed, projectFrom, startProject } from '../../compiler/testing/sketch.ts';
import { PLAIN_TILE_IMAGE } from '../../runtime/collision/plain-tiles.ts';
import { cutOf, shapeOf } from '../../runtime/index.ts';
import { giveAsset } from '../graph/asset-edits.ts';
import { editProject } from '../project/edit.ts';
import { currentProject, openProject, redo, transact, undo, useHistory } from '../project/store.ts';
import { pickStarter } from './copying.ts';
import { listedFor, search, STARTER_SET } from './starter-set.ts';
import { tileOffer } from './tile-offer.ts';

const ALL = STARTER_SET.map((listed) => ({
  ...listed,
  bytes: new Uint8Array(readFileSync(new URL(listed.asset.file, import.meta.url))),
}));
const ofKind = (kind) => ALL.filter(({ asset }) => asset.kind === kind).map((one) => [one.asset.name, one]);
const named = (name, kind = 'image') => new Map(ofKind(kind)).get(name);
const described = ({ asset, bytes }) => describeImage('', asset, measureImage(bytes));
const assets = () => Object.values(currentProject().settings.assets);
const giving = (node) => ({ take: (id) => transact('Set', giveAsset('thing', id, node)) });
const openThing = () => openProject(projectFrom({ objects: { thing: { nodes: { sprite: 'look/sprite' } } } }));

describe('the set', () => {
  test('lists each of its files once, and is under 600 kB', () => {
    const files = readdirSync(new URL('assets', import.meta.url)).map((name) => `assets/${name}`);
    expect(ALL.map(({ asset }) => asset.file).sort()).toEqual(files.sort());
    expect(ALL.reduce((sum, { bytes }) => sum + bytes.length, 0)).toBeLessThan(600_000);
  });

  test.each(ofKind('image'))('the image %s has the frames that its record speaks of', (_name, starter) => {
    const { asset, bytes, sample = [] } = starter;
    const [{ width, height }, image] = [measureImage(bytes), described(starter)];
    if (asset.grid) expect([width % asset.grid[0], height % asset.grid[1]]).toEqual([0, 0]);
    const last = cutOf(image, image.frames - 1);
    expect(Math.max(last.x + last.width - width, last.y + last.height - height)).toBe(0);
    const frames = [
      ...(asset.animations ?? []).flatMap((animation) => animation.frames),
      ...[asset.frames ?? {}, ...(asset.terrains ?? []).map(({ joins }) => joins)].flatMap(Object.keys),
      ...sample.flat(),
    ];
    expect(Math.max(0, ...frames)).toBeLessThan(image.frames);
    const { hitBox: box } = image.shape;
    expect(box.x + box.width).toBeLessThanOrEqual(image.frameWidth);
    expect(box.y + box.height).toBeLessThanOrEqual(image.frameHeight);
  });

  test.each(ofKind('sound'))('the sound %s is as long as its record says', async (_name, { asset, bytes }) => {
    const { format } = await parseBuffer(bytes, undefined, { duration: true });
    expect(asset.duration).toBeCloseTo(format.duration, 4);
  });

  test('all of it compiles and runs with no problem, and is saved as it is', () => {
    openThing();
    for (const starter of ALL) pickStarter(starter, giving());
    const project = readProject(filesOf(currentProject()));
    expect(project.settings.assets).toEqual(currentProject().settings.assets);
    expect(assets().map(({ name }) => name)).toEqual(ALL.map(({ asset }) => asset.name));
    expect(Object.keys(project.graphs.thing.nodes)).toHaveLength(ALL.length);
    expect(compile(project).problems).toEqual([]);
    expect(startProject(project).step(60).count('thing')).toBe(1);
  });

  test('a terrain that has edges has a tile for every neighbourhood', () => {
    const has = (joins, way) => (joins >> (way % 8)) & 1;
    const hasLoneCorner = (joins) =>
      [1, 3, 5, 7].some((way) => has(joins, way) && !(has(joins, way - 1) && has(joins, way + 1)));
    const wanted = new Set([...Array(256).keys()].filter((joins) => !hasLoneCorner(joins)));
    const edged = listedFor('tiles').flatMap(({ asset }) => asset.terrains.filter(({ name }) => name !== 'grass'));
    expect(edged.map(({ joins }) => new Set(Object.values(joins)))).toEqual(Array(5).fill(wanted));
  });

  test("the side view's first tiles collide as the built-in ones do", () => {
    const collisions = (image) =>
      Array.from({ length: PLAIN_TILE_IMAGE.frames }, (_, frame) => {
        const { tile = 'solid', outline = [] } = shapeOf(image, frame);
        return [tile, new Set(outline.flatMap((x, n) => (n % 2 ? [] : `${x} ${outline[n + 1]}`)))];
      });
    expect(collisions(described(named('tiles')))).toEqual(collisions(PLAIN_TILE_IMAGE));
  });

  test('a picker is offered what fits it, and a search goes by names and other words', () => {
    const names = (listed) => listed.map(({ asset }) => asset.name);
    expect(names(listedFor('tiles'))).toEqual(['tiles', 'top-down tiles']);
    expect(listedFor('anything')).toHaveLength(ALL.length);
    expect(names(search(listedFor('image'), ' ENEMY  fly'))).toEqual(['bat']);
  });
});

describe('picking', () => {
  test('copies the asset and sets the field in one step of undo', () => {
    openThing();
    const before = currentProject();
    pickStarter(named('hero'), giving('sprite'));
    const after = currentProject();
    expect(after.settings.assets[after.graphs.thing.nodes.sprite.set.image].name).toBe('hero');
    expect(Object.keys(after.binaries)).toEqual(['assets/hero.png']);
    expect(useHistory.getState().past).toHaveLength(1);
    undo();
    expect(currentProject()).toBe(before);
    redo();
    expect(currentProject()).toBe(after);
  });

  test('again uses the copy, even under another name', () => {
    openThing();
    pickStarter(named('coin'), giving('sprite'));
    const [id] = Object.keys(currentProject().settings.assets);
    transact(
      'Rename',
      editProject(({ settings }) => (settings.assets[id].name = 'penny')),
    );
    pickStarter(named('gem'), giving('sprite'));
    pickStarter(named('coin'), giving('sprite'));
    expect(assets().map(({ name }) => name)).toEqual(['penny', 'gem']);
    expect(currentProject().graphs.thing.nodes.sprite.set.image).toBe(id);
  });

  test("leaves the designer's own asset of that name alone", () => {
    const own = { name: 'hero', kind: 'image', file: 'assets/hero.png' };
    openProject(projectFrom({ settings: { assets: { own } }, files: { [own.file]: named('bat').bytes } }));
    pickStarter(named('hero'), { take() {} });
    expect(assets()).toMatchObject([own, { name: 'hero 2' }]);
    expect(assets().map(({ file }) => currentProject().binaries[file])).toEqual(
      ['bat', 'hero'].map((name) => named(name).bytes),
    );
  });

  test('a hero stands on the ground, runs, jumps and falls with no more setting up', () => {
    const layers = { main: { name: 'Main', tiles: { size: 16, solid: true, rows: ['', '', '0 '.repeat(30)] } } };
    const thing = steered(
      'movement/platformer',
      {},
      { nodes: { sprite: 'look/sprite' }, wires: ['legs.velocity sprite.animateBy'] },
    );
    const level = { size: [480, 48], layers, instances: { one: placed('thing', 24, 8) } };
    openProject(projectFrom({ objects: { thing }, scenes: { level } }));
    pickStarter(named('hero'), giving('sprite'));
    pickStarter(named('tiles'), tileOffer('level', 'main'));
    const play = startProject(currentProject());
    const playing = () =>
      named('hero').asset.animations.find(({ frames }) => frames.includes(play.read('thing', 'sprite.outputs.frame')))
        .name;
    expect(play.step(60).at('thing')[1]).toBeCloseTo(24, 1);
    const seen = [playing(), ...play.trace(20, { x: 1 }, playing), ...play.trace(60, { x: 1, press: true }, playing)];
    expect([...new Set(seen)]).toEqual(['idle', 'run', 'jump', 'fall']);
  });

  test.each(['tiles', 'top-down tiles'])("%s gives a blank game's room its edges, in one step", (name) => {
    openProject(readProject(blankProject('Test')));
    const [scene] = scenesOf(currentProject());
    const [layer] = Object.keys(scene.layers);
    pickStarter(named(name), tileOffer(scene.id, layer, true));
    const { joins } = named(name).asset.terrains[0];
    const [before, after] = [scene, currentProject().graphs[scene.id]].map(({ layers }) =>
      cellsOf(layers[layer].tiles.rows),
    );
    expect(after.map((row) => row.map((tile) => (tile in joins ? 0 : tile)))).toEqual(before);
    expect([after.at(-1)[5], after.at(-2)[5], after[3][0]].map((tile) => joins[tile])).toEqual([255, 124, 241]);
    expect(useHistory.getState().past).toHaveLength(1);
  });

  test('a second tile set joins the first when it is picked to paint from', () => {
    openProject(readProject(blankProject('Test')));
    const [{ id, layers }] = scenesOf(currentProject());
    const [layer] = Object.keys(layers);
    for (const name of ['tiles', 'top-down tiles', 'tiles']) pickStarter(named(name), tileOffer(id, layer, true));
    const { image, moreImages } = currentProject().graphs[id].layers[layer].tiles;
    expect([image, ...moreImages]).toEqual(Object.keys(currentProject().settings.assets));
  });
});
