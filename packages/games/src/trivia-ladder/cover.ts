import {
  box,
  type Cover,
  downward,
  drawPoster,
  headline,
  placed,
  shape,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { lit } from '../kits/arcade/view/toon';
import { drawPeaks, footing } from '../kits/sports/view/horizons';
import { drawGoat } from './view/mountain';

export const cover: Cover = (pen, size) => {
  box(pen, wholeOf(size), 0, downward(pen, wholeOf(size), ['#2a6fe0', '#b8e4ff']));
  drawPeaks(pen, footing(wholeOf(size), 300), '#8f9ed8', '#ffffff');
  drawPoster(pen, size, {
    title: [
      ['KNOW-IT-ALL', '#ffffff'],
      ['GOAT', '#ffd23f'],
    ],
    edge: '#1a2a70',
    halo: '#ffffff',
    subject() {
      shape(pen, 'M-260 290l70-115H70l110 115z', lit(pen, '#9a94b8', 200, 5, xy(0, 200)));
      placed(pen, { x: -70, y: 178, scale: 5.2 }, () => drawGoat(pen, 'snow'));
      headline(pen, '?', xy(200, -30), {
        size: 230,
        color: '#ffd23f',
        edge: '#1a2a70',
        angle: 0.2,
      });
    },
  });
};
