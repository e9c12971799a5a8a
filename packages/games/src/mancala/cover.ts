import { at, range } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  drawPoster,
  placed,
  rect,
  rectAround,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import {
  drawCloth,
  drawHollow,
  drawPlank,
  drawSeed,
  GLASS,
  seedSpot,
  SIDE_COLORS,
} from './view/art';
import { drawOpenHand } from './view/sower';

const SEEDS = [5, 3, 6, 4, 7, 2];

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawCloth(pen, wholeOf(size)));
  box(pen, wholeOf(size), 0, '#ff9a1f70');
  const seedAt = (x: number, y: number, seed: number, scale: number): void =>
    placed(pen, { x, y, scale }, () => drawSeed(pen, at(GLASS, seed % GLASS.length)));
  drawPoster(pen, size, {
    title: [['MANCALA', '#ffe14d']],
    edge: '#3a1204',
    halo: '#ffd98a',
    subject() {
      placed(pen, { y: 10, angle: -0.16, scale: 2.1 }, () => {
        drawPlank(pen, rect(-130, -80, 260, 160));
        SEEDS.forEach((count, pit) => {
          const hollow = rectAround(xy(76 * (pit % 3) - 76, pit < 3 ? -41 : 41), 70);
          drawHollow(pen, hollow, at(SIDE_COLORS, Number(pit < 3)));
          for (const seed of range(count))
            seedAt(seedSpot(hollow, seed).x, seedSpot(hollow, seed).y, seed + pit, 1.1);
        });
      });
      drawOpenHand(pen, xy(150, -110), 3.2);
      for (const seed of range(4)) seedAt(160 - 30 * seed, -100 + 7 * seed * seed, seed, 2.7);
    },
  });
};
