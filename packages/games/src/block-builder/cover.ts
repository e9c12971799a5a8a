import { autoplay } from '@playloft/engine/rules';
import type { Cover } from '@playloft/engine/stage';
import { cheering } from '../kits/figures/view/stances';
import { createTroupe } from '../kits/figures/view/troupe';
import { drawBilling } from '../kits/outdoors/view/billing';
import { bot } from './bot';
import { MEADOW } from './island';
import { rules } from './rules';
import { NEIGHBOURS } from './view/neighbours';
import { createScene } from './view/scene';

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const { state } = autoplay(
    rules,
    bot,
    { seed: 1, level: 1, options: {} },
    ({ ticks }) => ticks > 3000,
  );
  const scene = createScene({ size });
  const { x, y, z } = MEADOW;
  const eye = { x: x - 6.5, y: y + 2.6, z: z + 4.5 };
  scene.show({ ...state, beds: [] }, eye, undefined, 0);
  NEIGHBOURS.slice(0, 3).forEach(({ build }, guest) =>
    createTroupe(scene.diorama, build).show([
      {
        x: x - 1.4 + 0.7 * guest,
        y,
        z: z + 0.7 + 1.75 * guest,
        yaw: 2.8,
        scale: 1.3,
        stance: cheering(130 * guest),
      },
    ]),
  );
  scene.diorama.aim({
    from: eye,
    to: { x: x + 3, y: y + (isWide ? 2.8 : 3.8), z: z + (isWide ? -2.4 : 1) },
    degrees: isWide ? 88 : 76,
  });
  scene.diorama.photograph(pen);
  drawBilling(
    pen,
    size,
    isWide
      ? [
          ['WELCOME', '#ffd23f'],
          ['ISLE', '#ffffff'],
        ]
      : [['WELCOME ISLE', '#ffd23f']],
    '#0f4a4a',
  );
};
