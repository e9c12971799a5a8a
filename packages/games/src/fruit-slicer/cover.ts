import { PI, range } from '@playloft/engine/rules';
import { box, type Cover, drawPoster, placed, rect, wholeOf, xy } from '@playloft/engine/stage';
import { drawBeach, drawMonkey } from './view/beach';
import { drawStroke } from './view/blades';
import { drawSlice, drawWhole } from './view/fruit';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.5 }, () => drawBeach(pen, rect(0, -60, size.width / 1.5, 470), 0));
  box(pen, wholeOf(size), 0, '#06a89a70');
  drawPoster(pen, size, {
    title: [
      ['MONKEY', '#ffe14d'],
      ['CHOP', '#ffffff'],
    ],
    edge: '#0a3f48',
    halo: '#e8fff0',
    subject() {
      placed(pen, { x: -165, y: 80, scale: 3.1, angle: 0.1 }, () =>
        drawMonkey(pen, 1, xy(0.8, -0.4)),
      );
      placed(pen, { x: 215, y: -125, scale: 1.5 }, () => drawWhole(pen, 'dragon'));
      for (const side of [-1, 1])
        placed(
          pen,
          { x: 110 + 14 * side, y: 35 + 26 * side, scale: 4.3, angle: side > 0 ? -0.3 : PI - 0.6 },
          () => drawSlice(pen, 'melon', 1),
        );
      placed(pen, { x: 110, y: 35, scale: 2.4 }, () =>
        drawStroke(
          pen,
          range(12).map((step) => xy(13 * (step - 6), -6.2 * (step - 6))),
          'bamboo',
        ),
      );
    },
  });
};
