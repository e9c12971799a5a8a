import { at, range } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  type Cover,
  drawPoster,
  fade,
  ORIGIN,
  placed,
  radial,
  rays,
  scatter,
  wholeOf,
} from '@playloft/engine/stage';
import { cardsOf, HEARTS } from '../kits/cards/deck';
import { drawFace, drawPip } from '../kits/cards/view/faces';
import { CAST } from './view/cast';
import { drawPortrait } from '../kits/cardroom/view/portrait';
import { PALETTE } from './view/table';

export const cover: Cover = (pen, size) => {
  const whole = wholeOf(size);
  box(
    pen,
    whole,
    0,
    radial(pen, centreOf(whole), size.width * 0.75, ['#e02a55', PALETTE.wine, '#4d0a2b']),
  );
  const spots = scatter(whole, Math.round(size.width / 22));
  for (const index of range(spots.length)) {
    placed(pen, { ...spots[index], angle: Math.sin(index * 5) * 0.6 }, () =>
      drawPip(pen, HEARTS, ORIGIN, 14 + 9 * (index % 3), fade('#ff9db3', 0.16)),
    );
  }
  drawPoster(pen, size, {
    title: [['HEARTS', '#fffaf0']],
    edge: '#3d0620',
    halo: '#ffb36b',
    subject() {
      rays(pen, ORIGIN, 460, fade('#ffe2a8', 0.45));
      placed(pen, { x: -186, y: -72, angle: -0.16, scale: 2.9 }, () =>
        drawPortrait(pen, CAST.baron, 'shocked'),
      );
      placed(pen, { x: 186, y: -72, angle: 0.16, scale: 2.9 }, () =>
        drawPortrait(pen, CAST.ines, 'happy'),
      );
      cardsOf('TH AH JH KH QS').forEach((card, index) => {
        const side = at([-2, 2, -1, 1, 0], index);
        const place = { x: side * 98, y: side ? 112 + 14 * side * side : 40, angle: side * 0.2 };
        placed(pen, { ...place, scale: side ? 1.5 : 2.1 }, () => drawFace(pen, card));
      });
    },
  });
};
