import { type Cover, xy } from '@playloft/engine/stage';

import { drawBilling } from '../kits/outdoors/view/billing';
import { addressing } from './view/golfers';
import { buildScene } from './view/scene';

export const cover: Cover = (pen, size) => {
  const isWide = size.width > size.height;
  const { diorama, ...scene } = buildScene({ size }, 7, ['rabbit']);
  scene.show({
    seat: 0,
    lie: xy(3.7, 10.6),
    aim: -0.2,
    swing: -0.7,
    stance: addressing(-0.3, 0),
    ball: xy(5.1, 10.3),
    sunk: 0,
    hasClover: false,
    beat: 30,
    timeMs: 0,
  });
  diorama.aim({
    from: { x: 5.2, y: 4.6, z: 17 },
    to: { x: isWide ? 1.8 : 4.3, y: isWide ? 1.1 : 2.1, z: 9 },
    degrees: isWide ? 76 : 60,
  });
  diorama.photograph(pen);
  drawBilling(
    pen,
    size,
    [
      ['HOLE IN', '#ffffff'],
      ['NONE', '#ffe23d'],
    ],
    '#14573a',
  );
};
