// The library that lays graphs out. The editor's build puts editor/shell/late-libraries.ts in this file's place.
export { Graph as Diagram, layout } from '@dagrejs/dagre';
