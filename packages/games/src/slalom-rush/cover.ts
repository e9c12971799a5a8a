import { createRng } from '@playloft/engine/rules';
import type { Cover } from '@playloft/engine/stage';
import { drawBilling } from '../kits/outdoors/view/billing';
import { rules } from './rules';
import { buildScene } from './view/scene';
import { pointAt } from './view/slope';

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const state = rules.start(createRng(1), { level: 1, options: { skier: 'bear' } });
  const skier = { ...state.skier, along: 10, heading: -0.3 };
  state.piste.features = [{ kind: 'gate', along: 6.5, side: -0.5, half: 3 }];
  const { diorama, ...scene } = buildScene({ size }, state);
  scene.show({ ...state, chicks: 2, front: -62 }, skier, { timeMs: 0, elapsedMs: 0 });
  const to = pointAt(10, isWide ? 1.5 : 0, isWide ? 1.7 : 2.2);
  diorama.aim({ from: pointAt(16, -0.4, 2), to, degrees: isWide ? 78 : 64, roll: 0.1 });
  diorama.photograph(pen);
  drawBilling(
    pen,
    size,
    [
      ['AVALANCHE', '#ffffff'],
      ['PATROL', '#ff5a3d'],
    ],
    '#14307a',
  );
};
