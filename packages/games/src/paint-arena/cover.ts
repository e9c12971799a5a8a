import { createRng, range } from '@playloft/engine/rules';
import type { Cover } from '@playloft/engine/stage';
import { drawBilling } from '../kits/outdoors/view/billing';
import { CENTRE } from './arena';
import { rules } from './rules';
import type { Robot } from './state';
import { PAINTS } from './view/models';
import { createScene } from './view/scene';

/** Each one's make, place from the middle, coats and side. */
const CAST = [
  ['rookie', 3.2, 0.3, 3, false],
  ['rookie', 5, -1.7, 0, true],
  ['sprayer', 6.4, 2.6, 0, false],
  ['flier', 7, 3.6, 0, true],
] as const;

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const rng = createRng(1);
  const start = rules.start(rng, { level: 1, options: { gun: 'marker', rivals: 'easy' } });
  const robots = CAST.map(([kind, x, y, coats, isFriend], id): Robot => ({
    id,
    kind,
    x: CENTRE.x + x,
    y: CENTRE.y + y,
    coats,
    isFriend,
    angle: 3.3,
    step: { x: 0, y: 0 },
    reload: 99,
    isAiming: true,
  }));
  const scene = createScene({ size }, start);
  for (const _ of range(34)) {
    const spot = { x: CENTRE.x + rng.range(2, 10), y: CENTRE.y + rng.range(-6, 5) };
    scene.stain({ ...spot, height: 0 }, { ...spot, height: 9 }, rng.range(0.7, 1.6));
    scene.diorama.emit({
      at: { x: CENTRE.x + 2.9, y: rng.range(0.5, 2.4), z: CENTRE.y + rng.range(-0.9, 1.5) },
      color: rng.pick(PAINTS),
      size: rng.range(0.04, 0.13),
      lifeMs: 1,
    });
  }
  scene.show({ ...start, robots }, 0, 140);
  scene.diorama.aim({
    from: { x: CENTRE.x, y: 1.7, z: CENTRE.y },
    to: { x: CENTRE.x + 3.2, y: isWide ? 1.35 : 1.7, z: CENTRE.y + (isWide ? -0.7 : 0.3) },
    degrees: isWide ? 88 : 74,
    roll: -0.08,
  });
  scene.diorama.photograph(pen);
  drawBilling(
    pen,
    size,
    [
      ['REPAINT', '#ff4fb0'],
      ['THE ROBOTS', '#ffffff'],
    ],
    '#3a1050',
  );
};
