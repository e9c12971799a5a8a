/** The explorer, a great diamond, and who is behind her. */
import { at, createRng } from '@playloft/engine/rules';
import { box, type Cover, drawPoster, glow, placed, wholeOf } from '@playloft/engine/stage';
import { digMaze } from './maze';
import { LEVELS } from './levels';
import { drawExplorer, drawGem, drawGhost, PALETTE } from './view/figures';
import { drawMaze } from './view/masonry';

export const cover: Cover = (pen, size) => {
  placed(pen, { x: -40, y: -40, scale: 2.6 }, () =>
    drawMaze(pen, digMaze(at(LEVELS, 12), createRng(4)), 'garden'),
  );
  box(pen, wholeOf(size), 0, '#06202ec8');
  drawPoster(pen, size, {
    title: [
      ['DIAMOND', PALETTE.diamond],
      ['HAUNTERS', '#c8ffb8'],
    ],
    edge: '#071528',
    halo: '#3ddcb0',
    subject() {
      const looks = { gaze: { x: -0.8, y: 0.5 }, timeMs: 0 };
      placed(pen, { x: 135, y: -45, scale: 6.2, angle: -0.16 }, () =>
        drawGhost(pen, 'drifter', looks),
      );
      placed(pen, { x: -215, y: -105, scale: 2.7, angle: 0.2 }, () =>
        drawGhost(pen, 'hunter', { ...looks, gaze: { x: 0.7, y: 0.7 } }),
      );
      placed(pen, { x: -110, y: 60, scale: 7.2 }, () => drawExplorer(pen, 0.5, { x: 1, y: -0.3 }));
      glow(pen, { x: 160, y: 125 }, 130, PALETTE.diamond);
      placed(pen, { x: 160, y: 125, scale: 5.6, angle: 0.15 }, () => drawGem(pen));
    },
  });
};
