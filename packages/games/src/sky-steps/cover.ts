import { at, createRng } from '@playloft/engine/rules';
import type { Cover } from '@playloft/engine/stage';
import { leaping, type Stance } from '../kits/figures/view/stances';
import { drawBilling } from '../kits/outdoors/view/billing';
import { rules } from './rules';
import { createScene } from './view/scene';

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const state = rules.start(createRng(2), { level: 3, options: { hero: 'mouse' } });
  const scene = createScene({ size }, state);
  const { x, y, z } = at(state.pads, 0);
  const stance: Stance = {
    ...leaping(0.3),
    arms: [
      [0, 0.2, 1.5],
      [0, 0.2, 2.6],
    ],
  };
  scene.show(state, { x: x - 3, y: y + 3, z, yaw: 3.4, stance }, 1, 0, 0);
  const side = z + (isWide ? -1.7 : 0);
  scene.diorama.aim({
    from: { x: x - 7.8, y: y + 5.2, z: side },
    to: { x: x - 3, y: y + (isWide ? 4.4 : 4.8), z: side },
    degrees: isWide ? 80 : 64,
    roll: 0.1,
  });
  scene.diorama.photograph(pen);
  drawBilling(
    pen,
    size,
    isWide
      ? [
          ['BROLLY', '#ffd23f'],
          ['HOP', '#ffffff'],
        ]
      : [['BROLLY HOP', '#ffd23f']],
    '#7a1440',
  );
};
