// The Compiled tab: the generated code and the scene description, each linked both ways to the nodes.
import { type ReactNode, useMemo } from 'react';
import { create } from 'zustand';
import { flatten } from '../../compiler/flatten/flatten.ts';
import { placeOf } from '../../compiler/flatten/origin.ts';
import { graphsOf, type Project } from '../../compiler/project/project.ts';
import { useCompiled } from '../project/compiled.ts';
import { compilePlain } from '../project/compiling.ts';
import { LazyListing } from '../script/lazy-editor.tsx';
import { Select, Working } from '../shell/controls.tsx';
import { showPlace } from '../shell/places.ts';
import { useViews } from '../shell/views.ts';
import { descriptionListing, type Listing, programListing } from './listing.ts';

const PARTS = [
  ['code', 'Code'],
  ['description', 'Scene description'],
] as const;
const usePart = create<{ part: (typeof PARTS)[number][0] }>(() => ({ part: 'code' }));

export function CompiledTools(): ReactNode {
  return (
    <Select
      label="What is shown"
      value={usePart().part}
      options={PARTS}
      onChange={(part) => usePart.setState({ part })}
    />
  );
}

/** For each line: where its node is drawn, and the uses that it is inside of. */
function drawnBy(project: Project, { sources }: Listing): (ReturnType<typeof placeOf> | undefined)[] {
  const graphs = new Map(graphsOf(project).map((graph) => [graph.file, flatten(project, graph)]));
  return sources.map((source) => {
    const graph = source?.node === undefined ? undefined : graphs.get(source.file);
    return graph && placeOf(graph, source?.node ?? '');
  });
}

export function CompiledView(): ReactNode {
  const { part } = usePart();
  const project = useCompiled((compiled) => compiled.goodProject);
  const behind = useCompiled((compiled) => !compiled.goodProject && compiled.behind);
  const [active, selected] = [useViews((views) => views.active), useViews((views) => views.selected)];
  const shown = useMemo(() => {
    const { build, outline } = (project && compilePlain(project)) ?? {};
    if (!project || !build || !outline) return undefined;
    const listing =
      part === 'code' ? programListing(project, build.description, outline) : descriptionListing(build.description);
    return { listing, places: drawnBy(project, listing) };
  }, [project, part]);
  const marked = useMemo(() => {
    const isSelected = ({ graph, node }: { graph: string; node: string }): boolean =>
      graph === active.id && selected.includes(node);
    return (
      shown?.places.flatMap((place, line) => (place && [place, ...place.uses].some(isSelected) ? [line] : [])) ?? []
    );
  }, [shown, active, selected]);
  if (!shown || !project)
    return (
      <p className="nothing-here">
        {behind ? <Working label="Compiling" /> : 'The game cannot be compiled yet. See Problems.'}
      </p>
    );
  const go = (line: number): void => {
    const [source, place] = [shown.listing.sources[line], shown.places[line]];
    if (source) showPlace(place ? { file: project.graphs[place.graph].file, node: place.node } : source);
  };
  return (
    <LazyListing
      key={part}
      label={part === 'code' ? 'Generated code' : 'Scene description'}
      listing={shown.listing}
      marked={marked}
      onPick={go}
    />
  );
}
