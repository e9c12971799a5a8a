import { type Cover, drawPoster, placed, rect } from '@playloft/engine/stage';
import { drawAllotments, drawBed, drawGnome, drawPipe, drawTile } from './view/plumbing';

const PIPES = [
  [0, 0, 0b0011],
  [1, 0, 0b0100],
  [0, 1, 0b1001],
  [1, 1, 0b0100],
] as const;

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawAllotments(pen, rect(0, 0, size.width / 2, 300), 150));
  drawPoster(pen, size, {
    title: [
      ['GNOME', '#ffffff'],
      ['WATERWORKS', '#7fe4ff'],
    ],
    edge: '#14483a',
    halo: '#f4ffd8',
    subject() {
      for (const [column, row, pipe] of PIPES)
        placed(pen, { x: 45 + 150 * column, y: -60 + 150 * row, scale: 3 }, () => {
          drawTile(pen, 4, false);
          drawPipe(pen, pipe, 4, true);
          if (column) drawBed(pen, row ? 'marigolds' : 'pinks', 1.15);
        });
      placed(pen, { x: -180, y: 180, scale: 3.6 }, () => drawGnome(pen, 0.3));
    },
  });
};
