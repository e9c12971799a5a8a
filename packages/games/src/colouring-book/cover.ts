import {
  clipped,
  type Cover,
  drawPoster,
  drawSlab,
  inset,
  placed,
  rect,
} from '@playloft/engine/stage';
import { boundsOf } from '../kits/drawing/view/motion';
import { PAPER } from '../kits/playroom/view/gallery';
import { drawWallpaper } from '../kits/playroom/view/nursery';
import { CRAYONS, regionsOf } from './pages';
import { BRUSH_ART, colorOf, drawCrayon, drawPage } from './view/page';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () =>
    drawWallpaper(pen, rect(0, 0, size.width / 2, 300), ['#ffe36a', '#ffae2e'], (index) =>
      drawCrayon(pen, colorOf(index % 8)),
    ),
  );
  const fills = regionsOf(2).flatMap(({ paint, points }, region) =>
    region > 0 && (region < 7 || boundsOf(points).x > 44)
      ? [{ region, crayon: CRAYONS.indexOf(paint) }]
      : [],
  );
  drawPoster(pen, size, {
    title: [
      ['WIGGLY', '#ff8ac0'],
      ['COLOURING', '#ffffff'],
    ],
    edge: '#4a2478',
    halo: '#ffffff',
    subject() {
      placed(pen, { x: -205, y: -150, scale: 3.5, angle: -0.07 }, () => {
        drawSlab(pen, inset(PAPER, -3), '#ff7d68', 6);
        clipped(pen, PAPER, 4, () => drawPage(pen, { page: 2, fills, strokes: [] }));
      });
      placed(pen, { x: 195, y: 50, scale: 4.4 }, () => drawCrayon(pen, colorOf(6)));
      placed(pen, { x: -215, y: 135, scale: 2.8 }, () => BRUSH_ART.pot(pen, colorOf(0)));
    },
  });
};
