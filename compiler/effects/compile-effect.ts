// Compiles one effect graph. One with a fault does not stop the game, which is then drawn without it.
import { checkGraph } from '../check/check-graph.ts';
import { checkStructure } from '../check/check-structure.ts';
import { isError, type Problem, Reporter } from '../check/problem.ts';
import { valueOf } from '../check/shape.ts';
import { flatten } from '../flatten/flatten.ts';
import { openedOf } from '../flatten/open.ts';
import { Latest } from '../memory.ts';
import type { Graph, Project } from '../project/project.ts';
import { type Written, worksInEffects, writeShader } from './glsl.ts';

interface CompiledEffect extends Written {
  readonly margin: number;
  readonly problems: readonly Problem[];
  /** With its subgraphs and formulas written out. */
  readonly flat: Graph;
}

const NOTHING = { shader: '', parameters: [], images: [], blurs: false, margin: 0 };

function work(project: Project, effect: Graph): CompiledEffect {
  const found: Problem[] = [];
  const report = new Reporter(found, effect.file);
  checkStructure(project, effect, report);
  const { graph: flat, nodes } = checkGraph(project, flatten(project, effect, report), report, effect.file);
  const end = nodes.find(({ shape }) => shape.definition.endsEffect);
  for (const { id, label, shape } of nodes) {
    if (!worksInEffects(shape.definition) && !found.some(({ node }) => node === id))
      report
        .at(effect.file, id)
        .add(
          'error',
          'not-in-effect',
          `${label} does not work in an effect. Use it in a game's graph, and drive a parameter.`,
        );
  }
  if (!end) report.add('error', 'not-in-effect', `${effect.name} has no Effect Output. Add one.`);
  const written = end &&
    !found.some(isError) && { ...writeShader(end, report), margin: valueOf(end.shape, 'margin') as number };
  const problems = found.map((problem): Problem => {
    if (!isError(problem) || problem.code === 'cycle') return problem;
    return { ...problem, severity: 'warning', message: `${problem.message} Until then, ${effect.name} is not drawn.` };
  });
  return { ...(written && !found.some(isError) ? written : NOTHING), problems, flat };
}

const latest = new Latest<Graph, CompiledEffect>();

export function compileEffect(project: Project, effect: Graph): CompiledEffect {
  const given = [openedOf(project, effect), project.settings, project.tables];
  return latest.recall(effect, given, () => work(project, effect));
}
