import { model } from '@playloft/engine/3d';
import { at, createRng } from '@playloft/engine/rules';
import type { Cover } from '@playloft/engine/stage';
import { drawBilling } from '../kits/outdoors/view/billing';
import { raised } from '../kits/outdoors/view/points';
import { pointAt } from '../kits/racing/road';
import { rules } from './rules';
import { trackOf } from './tracks';
import { buildScene } from './view/scene';
import { doughnut, mug } from './view/things';

/** Each car's place along the track and across it. */
const PACK = [
  [14, 0.4],
  [8.5, -3.6],
  [9, 4.6],
  [3, 0.6],
] as const;

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const { road } = trackOf(1);
  const grid = rules.start(createRng(1), {
    level: 1,
    options: { toy: 'cherry', people: '1', rivals: 'easy' },
  }).cars;
  const cars = grid.map((car, seat) => {
    const [along, side] = at(PACK, seat);
    const { x, y, angle } = pointAt(road, along, side);
    return { ...car, x, y, heading: angle + 0.4, wheel: -0.7, airTicks: 0 };
  });
  const { diorama, ...scene } = buildScene({ size }, 1, cars);
  scene.show(cars, 0, 0);
  diorama.scatter(model(doughnut('#ff7ab8')), [
    { ...raised(pointAt(road, -4, -9), 3.4), pitch: -0.9, yaw: pointAt(road, 0).angle, scale: 0.8 },
  ]);
  diorama.scatter(model(mug('#5cc2ff', '#6b3d1f')), [raised(pointAt(road, -12, 10), 0)]);
  diorama.aim({
    from: raised(pointAt(road, 24, 0), 4.6),
    to: raised(pointAt(road, 12, isWide ? 3.6 : 0.4), isWide ? 1.9 : 3.3),
    degrees: isWide ? 72 : 62,
    roll: -0.08,
  });
  diorama.photograph(pen);
  drawBilling(
    pen,
    size,
    [
      ['PULL-BACK', '#ffd23f'],
      ['RACERS', '#ffffff'],
    ],
    '#8f1230',
  );
};
