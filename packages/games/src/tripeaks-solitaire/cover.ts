import { type Cover, drawPoster, placed } from '@playloft/engine/stage';
import { paintCoverGround } from '../kits/cardroom/view/venue';
import { cardsOf } from '../kits/cards/deck';
import { drawFace } from '../kits/cards/view/faces';
import { drawGoat, drawWildCard } from './view/figures';
import { landAt } from './view/lands';

export const cover: Cover = (pen, size) => {
  paintCoverGround(pen, size, landAt(0), '#1fa86b');
  drawPoster(pen, size, {
    title: [
      ['TRIPEAKS', '#ffffff'],
      ['TRAIL', '#ffd23f'],
    ],
    edge: '#0d3d2e',
    halo: '#fffbd9',
    subject() {
      cardsOf('7H 8S 9D').forEach((card, step) =>
        placed(
          pen,
          { x: 112 * step - 70, y: 150 - 52 * step, angle: 0.14 * step - 0.1, scale: 1.25 },
          () => drawFace(pen, card, true),
        ),
      );
      placed(pen, { x: 205, y: -90, angle: 0.35, scale: 1.1 }, () => drawWildCard(pen));
      placed(pen, { x: -130, y: 110, angle: 0.1, scale: 2.8 }, () => drawGoat(pen, 'happy'));
    },
  });
};
