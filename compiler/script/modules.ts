// Follows imports from script to script.
import { lookUp, type Project } from '../project/project.ts';
import { postOrder, type Sorted } from '../walk.ts';
import { resolveImport } from './imports.ts';
import { type Module, readScript } from './read-script.ts';

export function moduleAt(project: Project, path: string | undefined): Module | undefined {
  const file = path?.startsWith('scripts/') ? lookUp(project.texts, path) : undefined;
  return file && readScript(file).module;
}

/** These files and all that they import, each after its imports. */
export function withImports(project: Project, paths: Iterable<string>): Sorted<string> {
  return postOrder(paths, (path) =>
    (moduleAt(project, path)?.imports ?? []).flatMap(({ from }) => resolveImport(path, from) ?? []),
  );
}
