import { at } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  downward,
  drawPoster,
  placed,
  type Placement,
  wholeOf,
} from '@playloft/engine/stage';
import { artOf, PAGES } from '../kits/storybook/pages';
import { outlinesOf } from './view/cutting';
import { drawPage, drawPiece, drawPieceShadow } from './view/table';

export const cover: Cover = (pen, size) => {
  const grid = { columns: 4, rows: 3, cut: 7 };
  const parts = artOf(at(PAGES, 6));
  const lifted: Partial<Record<number, Placement>> = {
    3: { x: 230, y: -90, angle: 0.12 },
    8: { x: -130, y: 10, angle: 0.1 },
    7: { x: 190, y: 150, angle: -0.06 },
  };
  const wall = wholeOf(size);
  box(pen, wall, 0, downward(pen, wall, ['#38b5ad', '#17636e']));
  drawPoster(pen, size, {
    title: [
      ['STORYBOOK', '#ffffff'],
      ['JIGSAW', '#ffd34d'],
    ],
    edge: '#5a1f24',
    halo: '#b8fff0',
    subject() {
      placed(pen, { x: -215, y: -160, scale: 0.32, angle: -0.07 }, () =>
        outlinesOf(grid).forEach((outline, cell) =>
          placed(pen, lifted[cell] ?? {}, () => {
            drawPieceShadow(pen, outline, lifted[cell] ? 40 : 0);
            drawPiece(pen, outline, 420, () => drawPage(pen, parts));
          }),
        ),
      );
    },
  });
};
