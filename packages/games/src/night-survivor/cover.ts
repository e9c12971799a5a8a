import {
  box,
  type Cover,
  drawPoster,
  glow,
  placed,
  radial,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawPuppet } from '../kits/puppets/view/puppet';
import { CANDLES, FOES } from './view/cast';
import { GEAR } from './view/gear';
import { paintTile } from './view/ground';

const CROWD = [
  ['owl', 175, -60, 2.3, 0.2],
  ['bat', -190, -95, 1.6, -0.3],
  ['moth', -215, 25, 1.5, 0.3],
  ['wisp', 235, 70, 1.3, 0.1],
  ['gloom', -185, 145, 1.7, 0.1],
  ['spider', 180, 160, 1.6, -0.15],
] as const;

export const cover: Cover = (pen, size) => {
  const centre = xy(size.width * (size.width > size.height ? 0.73 : 0.5), 400);
  placed(pen, { scale: 2 }, () => paintTile(pen, 7));
  box(pen, wholeOf(size), 0, radial(pen, centre, 620, ['#ff9a3d90', '#3a1f8fc0', '#120a40f0']));
  drawPoster(pen, size, {
    title: [
      ['WICK', '#ffd23f'],
      ['TILL DAWN', '#ffffff'],
    ],
    edge: '#1a0f4a',
    halo: '#ffb85c',
    subject() {
      for (const [kind, x, y, scale, angle] of CROWD)
        placed(pen, { x, y, scale, angle }, () => drawPuppet(pen, FOES[kind], 0.5));
      glow(pen, xy(0, -50), 170, '#fff0a8', 0.7);
      placed(pen, { y: 30, scale: 3.7, angle: -0.05 }, () => drawPuppet(pen, CANDLES.wick, 0.8));
      for (const [x, y] of [
        [-115, -50],
        [-120, 75],
        [120, 60],
      ] as const)
        placed(pen, { x, y, scale: 0.6 }, () => drawPuppet(pen, GEAR.spark.icon));
    },
  });
};
