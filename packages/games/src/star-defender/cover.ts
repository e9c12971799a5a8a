import { type Cover, drawPoster, placed, wholeOf } from '@playloft/engine/stage';
import { drawBolt, drawEnemy, drawExhaust, drawPlayer, PALETTE } from './view/ships';
import { drawNebula } from './view/space';

const SWARM = [
  ['wasp', -205, -95, 0.4],
  ['drone', -215, 60, 0.3],
  ['manta', 215, 40, -0.4],
  ['beetle', 175, -110, -0.3],
] as const;

export const cover: Cover = (pen, size) => {
  drawNebula(pen, wholeOf(size), 0);
  drawPoster(pen, size, {
    title: [
      ['STAR', PALETTE.gold],
      ['DEFENDER', '#ffffff'],
    ],
    edge: '#0a0838',
    halo: '#3d8bff',
    subject() {
      for (const [kind, x, y, angle] of SWARM)
        placed(pen, { x, y, angle, scale: 2.5 }, () => drawEnemy(pen, kind));
      placed(pen, { x: -20, y: 35, angle: 0.3, scale: 5.8 }, () => {
        for (const x of [-16.5, 16.5])
          placed(pen, { x, y: -22, scale: 0.7 }, () => drawBolt(pen, 'pulse'));
        drawExhaust(pen, 1.3);
        drawPlayer(pen);
      });
    },
  });
};
