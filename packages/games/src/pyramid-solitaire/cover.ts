import { at } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed } from '@playloft/engine/stage';
import { paintCoverGround } from '../kits/cardroom/view/venue';
import { cardsOf } from '../kits/cards/deck';
import { drawFace } from '../kits/cards/view/faces';
import { placesOf } from '../kits/stacks/stack';
import { drawCat, drawTreasure } from './view/relics';
import { SITES } from './view/sites';

export const cover: Cover = (pen, size) => {
  paintCoverGround(pen, size, { paint: at(SITES, 2) }, '#e89a1f');
  drawPoster(pen, size, {
    title: [
      ['PYRAMID', '#ffdf4f'],
      ['SOLITAIRE', '#8ff0e0'],
    ],
    edge: '#3a1a4a',
    halo: '#fff3b0',
    subject() {
      const cards = cardsOf('KH 6S 7D 4H 9C QD');
      placesOf('#/##/###').forEach(({ x, row }, index) =>
        placed(pen, { x: 112 * x, y: 92 * row - 80, scale: 1.08 }, () =>
          drawFace(pen, at(cards, index), true),
        ),
      );
      placed(pen, { x: -205, y: 190, scale: 3.3 }, () => drawCat(pen, false, 0));
      placed(pen, { x: 205, y: 0, angle: 0.15, scale: 2.1 }, () => drawTreasure(pen, 4));
    },
  });
};
