// All of the editor that a graph can be edited without. Reach it through stages.tsx, or it joins the first stage.
export { NodeSearch } from '../graph/node-search.tsx';
export { Guide } from '../guide/guide.tsx';
export { NodeHelp } from '../help/node-help.tsx';
export { ImportReport } from '../importing/import-report.tsx';
export { followExportSize } from '../meter/export-size.ts';
export { MeterPanel } from '../meter/meter-panel.tsx';
export { LowerPanel } from '../output/lower-panel.tsx';
export { PreviewPanel } from '../preview/preview-panel.tsx';
export { compileIfBehind, startCompiling } from '../project/compiling.ts';
export { InstanceInspector } from '../scene/instance-inspector.tsx';
export { SceneInspector } from '../scene/scene-inspector.tsx';
export { InstancesInspector } from '../scene/selection-inspector.tsx';
export { OtherView } from './other-views.tsx';
export { Popups } from './popup-views.tsx';
