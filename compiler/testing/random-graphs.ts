// Random graphs for property tests: branching, joining, looping and waiting flows over shared values.
import fc from 'fast-check';

export const OWN_VARIABLES = {
  a: { type: 'number', value: 1 },
  b: { type: 'number', value: -2 },
  on: { type: 'boolean', value: true },
  spot: { type: 'vector', value: [3, 4] },
};
export const SHARED_VARIABLES = { total: { type: 'number', value: 0 }, items: { type: 'list:number', value: [5, 7] } };
const VARIABLES = { ...OWN_VARIABLES, ...SHARED_VARIABLES };

const MAKERS = {
  number: [
    ...['add', 'subtract', 'multiply', 'min'].map((name) => [`math/${name}`, { a: 'number', b: 'number' }, 'result']),
    ['math/random', { min: 'number', max: 'number' }, 'result'],
    ['logic/select', { condition: 'boolean', yes: 'number', no: 'number' }, 'result'],
    ['vector/split', { vector: 'vector' }, 'x'],
    ['vector/split', { vector: 'vector' }, 'y'],
    ['list/length', { list: 'list:number' }, 'length'],
  ],
  boolean: [
    ['logic/less', { a: 'number', b: 'number' }, 'result'],
    ['logic/and', { a: 'boolean', b: 'boolean' }, 'result'],
    ['logic/not', { value: 'boolean' }, 'result'],
  ],
  vector: [
    ['vector/make', { x: 'number', y: 'number' }, 'result'],
    ['vector/add', { a: 'vector', b: 'vector' }, 'result'],
    ['logic/select', { condition: 'boolean', yes: 'vector', no: 'vector' }, 'result', { type: 'vector' }],
  ],
  'list:number': [['list/append', { list: 'list:number', item: 'number' }, 'result']],
};

function buildGraph(draws, waits) {
  let drawn = 0;
  const below = (limit) => draws[drawn++ % draws.length] % limit;
  const pick = (items) => items[below(items.length)];
  const nodes = {};
  const wires = [];
  /** Outputs on offer. `needs` are the actions whose outputs they depend on. */
  const values = [];
  /** Flow outputs. `passed` are the actions that every flow to here has gone through; `loops` is its nesting. */
  const exits = [];
  const add = (type, set = {}) => {
    const id = `n${below(90) + 10}_${Object.keys(nodes).length}`;
    nodes[id] = [type, set];
    return id;
  };
  const constant = (type) =>
    ({ number: below(9) - 3, boolean: below(2) === 0, vector: [below(5), below(5)], 'list:number': [1, 2] })[type];

  /** Gives an input a constant, an output on offer, or new value nodes. Returns the actions that it depends on. */
  function feed(id, port, type, passed, depth = 0) {
    // Across a wait, only what a flow has itself gone through has a value that the manual promises.
    const usable = values.filter(
      (value) => value.type === type && (!waits || value.needs.every((need) => passed.includes(need))),
    );
    const way = below(depth > 2 ? 4 : 7);
    if (way === 0) {
      nodes[id][1][port] = constant(type);
      return [];
    }
    const value =
      way < 4 && usable.length > 0 ? pick(usable.slice(-6)) : makeValue(type, passed, way < 5 ? Infinity : depth + 1);
    wires.push(`${value.end} ${id}.${port}`);
    return value.needs;
  }

  function makeValue(type, passed, depth) {
    const variable = pick(Object.keys(VARIABLES).filter((name) => VARIABLES[name].type === type));
    const [nodeType, inputs, output, set] =
      depth === Infinity ? ['variable/get', {}, 'value', { variable }] : pick(MAKERS[type]);
    const id = add(nodeType, { ...set });
    const needs = Object.entries(inputs).flatMap(([port, inputType]) => feed(id, port, inputType, passed, depth));
    let end = `${id}.${output}`;
    // Now and then a chain that is too long to be written out at each use.
    for (let left = type === 'number' && below(12) === 0 ? 70 : 0; left > 0; left--) {
      const link = add('math/subtract', { b: 0.5 });
      wires.push(`${end} ${link}.a`);
      end = `${link}.result`;
    }
    values.push({ end, type, needs });
    return values.at(-1);
  }

  function makeAction() {
    const from = [pick(exits.slice(-5)), ...(below(5) === 0 ? [pick(exits)] : [])];
    const before = from[0].passed.filter((id) => from.every(({ passed }) => passed.includes(id)));
    const loops = Math.max(...from.map((exit) => exit.loops));
    const kinds = [
      'set',
      'add',
      'if',
      'keep',
      'log',
      'log',
      'script',
      ...(loops < 2 ? ['repeat', 'for-each', 'while'] : []),
      ...(waits ? ['wait', 'wait'] : []),
    ];
    const kind = pick(kinds);
    const id = add({ set: 'variable/set', add: 'variable/add', script: 'script/script' }[kind] ?? `flow/${kind}`);
    const set = nodes[id][1];
    const offer = (port, type) => values.push({ end: `${id}.${port}`, type, needs: [id] });
    let flows = ['then'];
    if (kind === 'set' || kind === 'add') {
      set.variable = pick(kind === 'set' ? ['a', 'b', 'on', 'spot', 'total'] : ['a', 'total']);
      feed(id, kind === 'set' ? 'value' : 'amount', VARIABLES[set.variable].type, before);
    } else if (kind === 'if') {
      feed(id, 'condition', 'boolean', before);
      flows = ['yes', 'no'];
    } else if (kind === 'keep') {
      set.type = pick(['number', 'number', 'vector']);
      feed(id, 'value', set.type, before);
      offer('value', set.type);
    } else if (kind === 'log') {
      feed(id, 'text', pick(['number', 'number', 'boolean']), before);
      if ('text' in set) set.text = id;
    } else if (kind === 'script') {
      set.script = 'counting';
      feed(id, 'amount', 'number', before);
      offer('sum', 'number');
      flows = ['odd', 'even'];
    } else if (kind === 'wait') {
      set.seconds = below(4) / 60;
      flows = ['started', 'done'];
    } else {
      flows = ['done', 'each'];
      if (kind === 'repeat') set.times = below(4);
      else if (kind === 'for-each') feed(id, 'list', 'list:number', before);
      else {
        const [chance, less] = [add('math/random', { min: 0, max: 1 }), add('logic/less', { b: 0.6 })];
        wires.push(`${chance}.result ${less}.a`, `${less}.result ${id}.condition`);
      }
      if (kind !== 'while') offer(kind === 'repeat' ? 'index' : 'item', 'number');
    }
    for (const end of new Set(from.map((exit) => exit.end))) wires.push(`${end} ${id}.do`);
    for (const flow of flows)
      exits.push({ end: `${id}.${flow}`, passed: [...before, id], loops: loops + Number(flow === 'each') });
  }

  for (const type of ['event/on-start', 'event/on-tick', 'event/on-tick']) {
    const id = add(type);
    exits.push({ end: `${id}.${type === 'event/on-tick' ? 'tick' : 'started'}`, passed: [], loops: 0 });
    if (type === 'event/on-tick') values.push({ end: `${id}.time`, type: 'number', needs: [] });
  }
  for (let actions = 4 + below(22); actions > 0; actions--) makeAction();
  return { nodes, wires, variables: OWN_VARIABLES };
}

export const randomGraphs = fc
  .tuple(fc.array(fc.noBias(fc.nat(1 << 20)), { minLength: 600, maxLength: 600 }), fc.boolean())
  .map(([draws, waits]) => buildGraph(draws, waits));
