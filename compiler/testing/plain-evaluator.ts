// The compiler's oracle: walks a graph's records node by node, by the manual's rules, and shares no code with it.
import { Random } from '../../runtime/world/random.ts';
import { World } from '../../runtime/world/world.ts';

const TICK_RATE = 60;
const asText = (value) => (typeof value === 'number' ? String(Number(value.toFixed(4))) : String(value));

const VALUES = {
  'math/add': [['a', 'b'], (a, b) => ({ result: a + b })],
  'math/subtract': [['a', 'b'], (a, b) => ({ result: a - b })],
  'math/multiply': [['a', 'b'], (a, b) => ({ result: a * b })],
  'math/min': [['a', 'b'], (a, b) => ({ result: Math.min(a, b) })],
  'math/remainder': [['a', 'b'], (a, b) => ({ result: a - Math.floor(a / b) * b })],
  'logic/less': [['a', 'b'], (a, b) => ({ result: a < b })],
  'logic/and': [['a', 'b'], (a, b) => ({ result: a && b })],
  'logic/not': [['value'], (value) => ({ result: !value })],
  'logic/select': [['condition', 'yes', 'no'], (condition, yes, no) => ({ result: condition ? yes : no })],
  'vector/make': [['x', 'y'], (x, y) => ({ result: [x, y] })],
  'vector/split': [['vector'], ([x, y]) => ({ x, y })],
  'vector/add': [['a', 'b'], (a, b) => ({ result: [a[0] + b[0], a[1] + b[1]] })],
  'list/append': [['list', 'item'], (list, item) => ({ result: [...list, item] })],
  'list/length': [['list'], (list) => ({ length: list.length })],
};

/** Runs `instances` instances of one object. `variables` are the object's; `shared` are the game's. */
export function evaluate({ nodes, wires, variables }, shared, { instances, ticks, seed }) {
  const random = new Random(new World(), seed);
  const links = wires.map((wire) => wire.split(' '));
  const initial = (all) => Object.fromEntries(Object.entries(all).map(([id, { value }]) => [id, value]));
  const globals = initial(shared);
  const selves = Array.from({ length: instances }, () => ({ variables: initial(variables), outputs: {}, calls: {} }));
  const lines = [];
  let suspended = [];
  let tick = 0;

  const holder = (self, name) => (name in globals ? globals : self.variables);

  function input(self, id, port, memo) {
    const link = links.find(([, to]) => to === `${id}.${port}`);
    if (!link) return nodes[id][1][port];
    const [source, output] = link[0].split('.');
    const [type, set] = nodes[source];
    if (type === 'event/on-tick') return tick / TICK_RATE;
    if (type === 'variable/get') return holder(self, set.variable)[set.variable];
    if (type === 'math/random') {
      if (!memo.has(source)) {
        const [min, max] = ['min', 'max'].map((name) => input(self, source, name, memo));
        memo.set(source, { result: min + random.next() * (max - min) });
      }
    } else if (VALUES[type]) {
      const [ports, compute] = VALUES[type];
      if (!memo.has(source)) memo.set(source, compute(...ports.map((name) => input(self, source, name, memo))));
    } else {
      return self.outputs[link[0]] ?? (set.type === 'vector' ? [0, 0] : 0);
    }
    return memo.get(source)[output];
  }

  /** `flow` holds the outputs given along the way here, and the innermost round of a loop that it is in. */
  function follow(self, end, flow) {
    for (const [from, to] of links) if (from === end) act(self, to.split('.')[0], flow);
  }

  function give(self, flow, id, outputs) {
    const given = Object.fromEntries(Object.entries(outputs).map(([port, value]) => [`${id}.${port}`, value]));
    Object.assign(self.outputs, given);
    return { ...flow, given: { ...flow.given, ...given } };
  }

  /** A resumed flow sees the outputs that it was given. All others go on seeing the latest. */
  function resume(self, { given = {} }, run) {
    const latest = Object.keys(given).map((end) => [end, self.outputs[end]]);
    Object.assign(self.outputs, given);
    run();
    Object.assign(self.outputs, Object.fromEntries(latest));
  }

  function finish(round) {
    if (round && --round.pending === 0) round.next();
  }

  function loop(self, id, flow, outputsOf, index = 0) {
    for (; ; index++) {
      const { more, ...outputs } = outputsOf(index);
      const inner = give(self, flow, id, outputs);
      if (!more) return follow(self, `${id}.done`, inner);
      const round = { pending: 0 };
      follow(self, `${id}.each`, { ...inner, round });
      if (round.pending === 0) continue;
      if (flow.round) flow.round.pending++;
      round.next = () => {
        resume(self, flow, () => loop(self, id, flow, outputsOf, index + 1));
        finish(flow.round);
      };
      return;
    }
  }

  function act(self, id, flow) {
    const [type, set] = nodes[id];
    const memo = new Map();
    const read = (port) => input(self, id, port, memo);
    if (type === 'flow/if') return follow(self, `${id}.${read('condition') ? 'yes' : 'no'}`, flow);
    if (type === 'flow/keep') return follow(self, `${id}.then`, give(self, flow, id, { value: read('value') }));
    if (type === 'flow/repeat') {
      const times = read('times');
      return loop(self, id, flow, (index) => ({ more: index + 1 <= times, index }));
    }
    if (type === 'flow/for-each') {
      const list = read('list');
      return loop(self, id, flow, (index) => ({ more: index < list.length, index, item: list[index] ?? 0 }));
    }
    if (type === 'flow/while') return loop(self, id, flow, () => ({ more: input(self, id, 'condition', new Map()) }));
    if (type === 'flow/wait') {
      if (flow.round) flow.round.pending++;
      suspended.push({ self, id, flow, wake: tick + Math.max(1, Math.round(read('seconds') * TICK_RATE)) });
      return follow(self, `${id}.started`, flow);
    }
    if (type === 'script/script') {
      const calls = (self.calls[id] = (self.calls[id] ?? 0) + 1);
      return follow(self, `${id}.${calls % 2 ? 'odd' : 'even'}`, give(self, flow, id, { sum: read('amount') + calls }));
    }
    if (type === 'flow/log') lines.push(asText(read('text')));
    else if (type === 'variable/set') holder(self, set.variable)[set.variable] = read('value');
    else {
      const amount = read('amount');
      holder(self, set.variable)[set.variable] += amount;
    }
    follow(self, `${id}.then`, flow);
  }

  const events = (type) =>
    Object.keys(nodes)
      .filter((id) => nodes[id][0] === type)
      .sort();
  for (const self of selves) for (const id of events('event/on-start')) follow(self, `${id}.started`, {});
  while (tick < ticks) {
    tick++;
    const due = suspended.filter(({ wake }) => wake <= tick);
    suspended = suspended.filter(({ wake }) => wake > tick);
    for (const { self, id, flow } of due) {
      resume(self, flow, () => follow(self, `${id}.done`, flow));
      finish(flow.round);
    }
    for (const id of events('event/on-tick')) for (const self of selves) follow(self, `${id}.tick`, {});
  }
  return { lines, globals, instances: selves.map((self) => self.variables) };
}

/** What the evaluator takes a Script node to do. */
export const COUNTING_SCRIPT = `
export default defineNode({
  inputs: { do: flow(), amount: number() },
  outputs: { odd: flow(), even: flow(), sum: number() },
  state: { calls: 0 },
  do({ inputs, outputs, state }) {
    outputs.sum = inputs.amount + ++state.calls;
    return state.calls % 2 ? 'odd' : 'even';
  },
});`;
