import { type Cover, drawPoster, placed, rect } from '@playloft/engine/stage';
import { drawPuppet } from '../kits/puppets/view/puppet';
import { STILL } from '../kits/sports/view/crowd';
import { BESTIARY, CLIMBER_ART } from './view/cast';
import { paintSlope } from './view/scenery';
import { drawTile, tileOfCard } from './view/tiles';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2.4 }, () =>
    paintSlope(pen, rect(0, 0, size.width / 2.4, size.height / 2.4), 2, 190),
  );
  drawPoster(pen, size, {
    title: [
      ['MARMOT', '#ffd23f'],
      ['MOUNTAIN', '#ffffff'],
    ],
    edge: '#1a2466',
    halo: '#d5ecff',
    subject() {
      placed(pen, { x: 130, y: -10, scale: 3.6 }, () => drawPuppet(pen, BESTIARY.yeti.art, 1));
      placed(pen, { x: -150, y: 30, scale: 3.2 }, () => drawPuppet(pen, CLIMBER_ART.marmot, -1));
      (['anchor', 'chill', 'crack'] as const).forEach((id, place) =>
        placed(
          pen,
          {
            x: 20 + 95 * place,
            y: 135 + 12 * Math.abs(place - 1),
            angle: 0.22 * (place - 1),
            scale: 1.1,
          },
          () => drawTile(STILL, pen, tileOfCard({ id, isTrained: false }), 96, place === 2),
        ),
      );
    },
  });
};
