// Starts PixiJS on a canvas and draws with it, for a game and for the editor's scene view.
import {
  type Batch,
  CanvasRenderer,
  isWebGLSupported,
  type Renderer,
  type RenderOptions,
  WebGLRenderer,
} from 'pixi.js';

/**
 * With no graphics card, Chromium pays at each pixel for every texture that a batch could hold, used or not. More draw
 * calls cost it far less than that.
 */
const TEXTURES_IN_SOFTWARE = 4;

function isSoftware({ gl }: WebGLRenderer): boolean {
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  return info !== null && String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)).includes('SwiftShader');
}

export async function createRenderer(canvas: HTMLCanvasElement): Promise<Renderer> {
  const renderer = isWebGLSupported() ? new WebGLRenderer() : new CanvasRenderer();
  await renderer.init({ canvas, roundPixels: true, skipExtensionImports: true });
  if (renderer instanceof WebGLRenderer && isSoftware(renderer))
    renderer.limits.maxBatchableTextures = TEXTURES_IN_SOFTWARE;
  return renderer;
}

/**
 * PixiJS keeps its batches while each sprite's texture is among theirs, and binds all of those, even one that no sprite shows
 * any more and that has been destroyed since. Such batches are made again first.
 */
export function render(renderer: Renderer, options: RenderOptions): void {
  const group = options.container.renderGroup;
  for (let n = 0; group && n < group.instructionSet.instructionSize; n++) {
    const { textures } = group.instructionSet.instructions[n] as Partial<Batch>;
    for (let unit = 0; textures && unit < textures.count; unit++)
      if (textures.textures[unit].destroyed) group.structureDidChange = true;
  }
  renderer.render(options);
}
