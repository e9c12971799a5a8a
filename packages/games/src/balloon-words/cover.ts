import {
  type Cover,
  drawPoster,
  drawSlab,
  ORIGIN,
  placed,
  rect,
  rectAround,
  text,
} from '@playloft/engine/stage';
import { INK } from '../kits/arcade/view/toon';
import { drawCountry } from './view/country';
import { drawBunch, drawMagpie, drawWombat } from './view/wombat';

const TILES = [
  { letter: 'A', x: -215, y: 10, angle: -0.25 },
  { letter: 'B', x: -165, y: 115, angle: 0.15 },
  { letter: 'C', x: 175, y: 120, angle: -0.15 },
];

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawCountry(pen, rect(0, 0, size.width / 2, 300), 275, 'meadow'));
  drawPoster(pen, size, {
    title: [
      ['WOMBAT', '#ffd23f'],
      ['AIRMAIL', '#ffffff'],
    ],
    edge: '#1d3a8a',
    halo: '#ffffff',
    subject() {
      placed(pen, { y: 10, angle: 0.08, scale: 1.65 }, () => {
        drawBunch(pen, 'party', 9);
        drawWombat(pen, 'calm', 1);
        placed(pen, { x: 88, y: -16 }, () => drawMagpie(pen, 1));
      });
      for (const tile of TILES)
        placed(pen, tile, () => {
          drawSlab(pen, rectAround(ORIGIN, 86), '#ffd23f', 14);
          text(pen, tile.letter, ORIGIN, { size: 64, color: INK });
        });
    },
  });
};
