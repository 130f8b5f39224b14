// What displays may use of the player and of PixiJS. A linked game has one copy of this, in its player's chunk.
export {
  Buffer,
  BufferUsage,
  Container,
  Geometry,
  GlProgram,
  Matrix,
  Rectangle,
  RenderTexture,
  Shader,
  Sprite,
  State,
  Texture,
} from 'pixi.js';
export { contextOf, cssOf } from './canvas.ts';
export { element } from './element.ts';
export { assetsOf } from './media.ts';
export { bytesIn, copier, MIPMAPPED, sourceOf, uprightOf } from './textures.ts';
export { anchorOf, colour, fine, paintFrame, paintText, redraw, sizeToFit, WHITE } from './video/brushes.ts';
export { fontOf } from './video/lettering.ts';
export { charged } from './video/painter.ts';
export { SHAPES } from './video/placing.ts';
export { customOf, OVER_ALL, Pool } from './video/plane.ts';
export { indicesOfQuads } from './video/quad-indices.ts';
export { JUMP } from './video/smoothing.ts';
