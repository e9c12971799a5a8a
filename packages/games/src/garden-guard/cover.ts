import {
  box,
  type Cover,
  downward,
  drawPoster,
  oval,
  placed,
  rays,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawPuppet } from '../kits/puppets/view/puppet';
import { FLOCK } from './view/flock';
import { CROPS, ROGUES } from './view/props';

const CAST = [
  [ROGUES.fox.art, 195, -60, 1.9, 0.3],
  [ROGUES.pothead.art, -200, -60, 1.9, -0.3],
  [FLOCK.sheep.art, -160, 95, 2.3, -0.06],
  [FLOCK.pig.art, 165, 95, 2.3, 0.06],
  [FLOCK.rooster.art, 0, 35, 3.7, 0],
] as const;

export const cover: Cover = (pen, size) => {
  const x = size.width * (size.width > size.height ? 0.73 : 0.5);
  box(pen, wholeOf(size), 0, downward(pen, wholeOf(size), ['#2fa84a', '#c9ec5c']));
  rays(pen, xy(x, 420), 760, '#fff8b070');
  oval(pen, xy(x, 690), size.width, 190, '#9c6a44');
  CROPS.slice(0, size.width > size.height ? 2 : 0).forEach((crop, index) =>
    placed(pen, { x: 120 + 190 * index, y: 545, scale: 1.9 }, () => drawPuppet(pen, crop)),
  );
  drawPoster(pen, size, {
    title: [
      ['BARNYARD', '#ffffff'],
      ['GUARD', '#ffd23f'],
    ],
    edge: '#5c2a14',
    halo: '#fff8c9',
    subject() {
      for (const [art, across, y, scale, angle] of CAST)
        placed(pen, { x: across, y, scale, angle }, () => drawPuppet(pen, art, -0.6));
    },
  });
};
