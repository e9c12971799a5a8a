import { createRng } from '@playloft/engine/rules';
import type { Cover } from '@playloft/engine/stage';
import { drawBilling } from '../kits/outdoors/view/billing';
import { metresOf } from './rows';
import { rules } from './rules';
import { createScene } from './view/scene';

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const start = rules.start(createRng(1), { level: 1, options: { clan: 'fjord' } });
  const state = { ...start, row: start.rows.length, count: 100, mustered: 100, hasBegun: true };
  const x = metresOf(state.row) - 3.5;
  const scene = createScene({ size }, state);
  for (const side of [-3.4, -2.2, 1.4, 2.6])
    scene.fling({ x, y: 4 - Math.abs(side) / 2, z: side }, { x: 0, y: 0, z: 0 });
  scene.show(state, { x, z: -0.6, ticks: 0, timeMs: 300, elapsedMs: 40 });
  const z = isWide ? -4.6 : -0.6;
  scene.diorama.aim({
    from: { x: x - 8, y: 3.8, z: z / 2 },
    to: { x: x + 5, y: isWide ? 3.2 : 4.2, z },
    degrees: isWide ? 88 : 78,
    roll: 0.04,
  });
  scene.diorama.photograph(pen);
  drawBilling(
    pen,
    size,
    isWide
      ? [
          ['TROLL', '#ffd23f'],
          ['TOLL', '#ffffff'],
        ]
      : [['TROLL TOLL', '#ffd23f']],
    '#14306b',
  );
};
