import {
  box,
  type Cover,
  downward,
  drawPoster,
  oval,
  placed,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawPuppet } from '../kits/puppets/view/puppet';
import { CASTLE, puppetOf } from './view/buildings';
import { CREATURES } from './view/creatures';

const CAST = [
  [CASTLE, 0, -10, 3.7, 0],
  [puppetOf({ kind: 'bucket', rank: 2, branch: 1 }), -200, 10, 1.8, 0],
  [puppetOf({ kind: 'cone', rank: 1, branch: 0 }), 205, 10, 1.8, 0],
  [CREATURES.gull.art.slice(1), 170, -130, 1.3, 0.3],
  [CREATURES.crab.art, -140, 140, 2, 0.15],
  [CREATURES.lobster.art, 140, 125, 2.2, -0.15],
] as const;

export const cover: Cover = (pen, size) => {
  box(
    pen,
    wholeOf(size),
    0,
    downward(pen, wholeOf(size), [
      [0, '#1f9ff0'],
      [0.45, '#a8ecff'],
      [0.45, '#12a8d9'],
      [0.7, '#4fe0e0'],
    ]),
  );
  oval(pen, xy(size.width * 0.6, 640), size.width * 0.85, 250, {
    fill: '#ffe19a',
    stroke: '#ffffff',
    width: 16,
  });
  drawPoster(pen, size, {
    title: [
      ['SANDCASTLE', '#ffd23f'],
      ['KEEP', '#ffffff'],
    ],
    edge: '#12406b',
    halo: '#fff6d0',
    subject() {
      for (const [art, x, y, scale, angle] of CAST)
        placed(pen, { x, y, scale, angle }, () => drawPuppet(pen, art, 0.5));
    },
  });
};
