// Starts PixiJS on a canvas, for a game and for the editor's scene view.
import { CanvasRenderer, isWebGLSupported, type Renderer, WebGLRenderer } from 'pixi.js';

export async function createRenderer(canvas: HTMLCanvasElement): Promise<Renderer> {
  const renderer = isWebGLSupported() ? new WebGLRenderer() : new CanvasRenderer();
  await renderer.init({ canvas, roundPixels: true, skipExtensionImports: true });
  return renderer;
}
