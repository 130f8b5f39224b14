// All of the editor that a graph can be edited without. Reach it through stages.tsx, or it joins the first stage.
export { LiveLayer } from '../debugger/live-layer.tsx';
export { EffectPreview } from '../effects/effect-preview.tsx';
export { NodeSearch } from '../graph/node-search.tsx';
export { Guide } from '../guide/guide.tsx';
export { ImportReport } from '../importing/import-report.tsx';
export { Inspection } from '../inspector/inspection.tsx';
export { followExportSize } from '../meter/export-size.ts';
export { MeterPanel } from '../meter/meter-panel.tsx';
export { LowerPanel } from '../output/lower-panel.tsx';
export { PreviewPanel } from '../preview/preview-panel.tsx';
export { compileIfBehind, startCompiling } from '../project/compiling.ts';
export { expand } from '../subgraphs/expand.ts';
export { OtherView } from './other-views.tsx';
export { Popups } from './popup-views.tsx';
