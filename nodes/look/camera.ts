// The Camera part.
import { defineNode } from '../define-node.ts';
import { CAMERA, Cameras } from './cameras.ts';

export const camera = defineNode({
  id: 'look/camera',
  kind: 'part',
  title: 'Camera',
  summary: 'Makes the view follow this instance, or frame all the players.',
  keywords: ['scroll to', 'follow', 'view', 'zoom', 'dead zone', 'bounds', 'frame all', 'room'],
  graphs: ['object'],
  single: true,
  onlySeen: true,
  ...CAMERA,
  install: (part, game) => void game.service(Cameras).all.push(part),
});
