// Describes the effects that the game's nodes have picked.
import type { EffectDescription } from '../../runtime/description.ts';
import { compileEffect } from '../effects/compile-effect.ts';
import type { Numbering } from '../lower/numbering.ts';
import { GAME } from '../project/project.ts';

/** Their images count as the game's, and so are always in memory. */
export function describeEffects(numbering: Numbering): EffectDescription[] {
  const { project } = numbering;
  return numbering.effects.map((id) => {
    const { shader, margin, parameters, images, blurs } = compileEffect(project, project.graphs[id]);
    const assets = images.map((image) => numbering.constant(project.graphs[GAME], 'image', image) as number);
    return { name: project.graphs[id].name, shader, margin, parameters, images: assets, blurs };
  });
}
