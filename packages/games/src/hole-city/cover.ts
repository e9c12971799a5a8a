import { createRng } from '@playloft/engine/rules';
import type { Cover } from '@playloft/engine/stage';
import { drawBilling } from '../kits/outdoors/view/billing';
import { rules } from './rules';
import { createScene } from './view/scene';

/** Each thing's place from the hole's middle, and how long it has been falling. */
const MEAL = [
  ['bus', -1, 3, 220],
  ['taxi', 0, -3.6, 170],
  ['tree', 1.5, -1.6, 130],
  ['walker', -2, -0.6, 40],
  ['cone', -2.5, -2.4, 90],
  ['cone', 1.6, 1.8, 30],
] as const;

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const state = rules.start(createRng(2), { level: 2, options: { mouth: 'gulp', rivals: 'easy' } });
  const maw = { x: 24, y: 48, radius: 4.6 };
  const scene = createScene({ size }, state);
  for (const [kind, x, y, ageMs] of MEAL)
    scene.drop(kind, { x: maw.x + x, y: maw.y + y, angle: y }, 0, ageMs);
  scene.show({ ...state, craving: 'people' }, [maw], 200, 0);
  const z = maw.y - (isWide ? 5.5 : 0);
  scene.diorama.aim({
    from: { x: maw.x - 11, y: 11, z: z + 1 },
    to: { x: maw.x + (isWide ? 0.5 : 3.2), y: 0, z },
    degrees: isWide ? 84 : 64,
  });
  scene.diorama.photograph(pen);
  drawBilling(
    pen,
    size,
    isWide
      ? [
          ['GULP', '#ffd23f'],
          ['TOWN', '#ffffff'],
        ]
      : [['GULP TOWN', '#ffd23f']],
    '#3a146b',
  );
};
