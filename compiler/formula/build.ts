// Works a formula out in its place: looks its names up, checks its types, and writes it out as value nodes.
import { openedEnd, openedOf } from '../flatten/open.ts';
import { originOf } from '../flatten/origin.ts';
import type { Graph, Project } from '../project/project.ts';
import { subgraphsIn } from '../project/subgraphs.ts';
import { callFunction, callOf } from './functions.ts';
import { membersOf } from './members.ts';
import { applyOperator, joinTexts, makeList } from './operators.ts';
import { type Expression, FormulaError, type Name } from './parse.ts';
import { constant, type Meaning, Pieces, type Term } from './pieces.ts';
import { choose, type Groups, Scope } from './scope.ts';
import { sourceOf, withoutPins, type Written } from './written.ts';

/** An input of a node, by the ids under which it is drawn. */
export interface Site {
  readonly graph: Graph;
  readonly node: string;
  readonly input: string;
}

export class UnknownName extends FormulaError {
  constructor(
    message: string,
    /** The name, if it follows no full stop. */
    readonly word?: string,
    /** The name that was probably meant. */
    readonly instead?: string,
  ) {
    super(message);
  }
}

/** The name that differs from this one by a letter or two, if there is one. */
function nearestTo(word: string, meanings: readonly Meaning[]): string | undefined {
  const lacking = (a: string, b: string): number => Array.from(a).filter((letter) => !b.includes(letter)).length;
  return meanings.find(({ name }) => {
    const [a, b] = [word.toLowerCase(), name.toLowerCase()];
    return a[0] === b[0] && a.length > 2 && Math.abs(a.length - b.length) < 2 && lacking(a, b) + lacking(b, a) < 3;
  })?.name;
}

export class Builder {
  readonly pieces: Pieces;
  readonly scope: Scope;
  /** What each name that was met stands for, by where it starts. */
  readonly meanings = new Map<number, Meaning>();
  /** The faults in a text's braces. Each such piece stays as it was typed. */
  readonly slips: FormulaError[] = [];

  /** `stored` is false for what the designer has just typed. `letters` are a Formula node's inputs, if they change. */
  constructor(
    project: Project,
    private readonly site: Site,
    private readonly stored = true,
    letters?: readonly string[],
  ) {
    const { graph, node, input } = site;
    const opened = openedOf(project, graph);
    const id = openedEnd(opened, `${node}.${input}`);
    this.pieces = new Pieces(project, opened, `${id}:${input}`);
    this.scope = new Scope(this.pieces, id, letters);
  }

  build(expression: Expression, written: Written): Term {
    const { pieces } = this;
    const all = (args: readonly Expression[]): Term[] => args.map((arg) => this.build(arg, written));
    switch (expression.kind) {
      case 'literal': {
        const { value, start } = expression;
        if (typeof value !== 'string') return constant(typeof value === 'number' ? 'number' : 'boolean', value);
        return constant(typeof written !== 'string' && written.formula[start] === '#' ? 'colour' : 'text', value);
      }
      case 'name':
        return this.find((sought) => (onlyBuiltIn) => this.scope.groups(sought, onlyBuiltIn), expression.name);
      case 'member': {
        const owner = this.build(expression.of, written);
        const groupsFor = (sought?: Name): Groups => {
          const members = membersOf(pieces, owner, sought);
          return () => [members];
        };
        const of = withoutPins({ formula: sourceOf(written).slice(expression.of.start, expression.of.end) });
        return this.find(groupsFor, expression.name, of.trim());
      }
      case 'call':
        return callFunction(pieces, expression.name.text, all(expression.args));
      case 'list':
        return makeList(pieces, all(expression.args));
      case 'operator':
        return applyOperator(pieces, expression.operator, all(expression.args));
      case 'text':
        return joinTexts(
          pieces,
          expression.args.map((arg) => (arg.kind === 'text' ? this.braces(arg, written) : this.build(arg, written))),
        );
    }
  }

  /** For a formula in a subgraph: its scope in each graph that uses that. */
  ownerScopes(): Scope[] {
    const { project, graph } = this.pieces;
    if (graph.kind !== 'subgraph') return [];
    const owners = Object.values(project.graphs).filter((one) =>
      subgraphsIn(project, one).some(({ id }) => id === graph.id),
    );
    return owners.flatMap((owner) => {
      const { nodes } = openedOf(project, owner);
      const isOurs = (id: string): boolean =>
        originOf(nodes[id])?.graph === graph.id && originOf(nodes[id])?.node === this.site.node;
      const node = Object.keys(nodes).find(isOurs);
      if (node === undefined) return [];
      const builder = new Builder(project, { ...this.site, graph: owner, node });
      return [builder.scope, ...builder.ownerScopes()];
    });
  }

  /** A subgraph may read what its owners have. The name is pinned to that of each. */
  private ofOwners(name: Name): Meaning | undefined {
    const found = this.ownerScopes().flatMap((scope) => choose(() => scope.groups(name), name, this.stored) ?? []);
    const ids = [...new Set(found.flatMap((meaning) => meaning.ids))];
    return found[0] && { ...found[0], ids: found[0].isOutput ? found[0].ids : ids, qualified: undefined };
  }

  private braces({ args: [inside], start, end }: Extract<Expression, { args: unknown }>, written: Written): Term {
    try {
      const term = this.build(inside, written);
      return this.pieces.convert(term, { type: 'text' }, 'what is in braces');
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      this.slips.push(error);
      return constant('text', withoutPins(sourceOf(written).slice(start, end)));
    }
  }

  private find(groupsFor: (sought?: Name) => Groups, name: Name, of?: string): Term {
    const own = choose(groupsFor(name), name, this.stored);
    const isSure = own && (name.pins.length === 0 || own.ids.some((id) => name.pins.includes(id)));
    const meaning = isSure || of !== undefined ? own : (this.ofOwners(name) ?? own);
    if (!meaning) {
      const near =
        nearestTo(name.text, [...groupsFor()()].flat()) ?? (of === undefined ? callOf(name.text) : undefined);
      const what = of === undefined ? `nothing here is named ${name.text}` : `${of} has no ${name.text}`;
      throw new UnknownName(near ? `${what}. Try ${near}` : what, of === undefined ? name.text : undefined, near);
    }
    this.meanings.set(name.start, meaning);
    return meaning.term();
  }
}
