import { at } from '@playloft/engine/rules';
import { type Cover, drawPoster, placed } from '@playloft/engine/stage';
import { drawFigure } from '../kits/storybook/view/ink';
import { GLYPHS } from './glyphs';
import { drawLadybird, drawLawn, drawLetter, headingAt } from './view/garden';

export const cover: Cover = (pen, size) => {
  placed(pen, { y: (size.height - size.width) / 2, scale: size.width / 100 }, () =>
    drawLawn(pen, 0),
  );
  drawPoster(pen, size, {
    title: [
      ['LADYBIRD', '#ff6a72'],
      ['LETTERS', '#ffffff'],
    ],
    edge: '#1c4a2a',
    halo: '#fffbd0',
    subject() {
      placed(pen, { x: -340, y: -190, scale: 4.2 }, () => {
        drawLetter(pen, { glyph: 2, stroke: 0, step: 40, ink: 'rainbow' });
        const points = at(at(GLYPHS, 2).strokes, 0);
        placed(pen, { ...at(points, 41), scale: 1.9, angle: headingAt(points, 41) }, () =>
          drawLadybird(pen, 0),
        );
      });
      drawFigure(pen, 'cat', { x: 140, y: 20, scale: 4.4 });
    },
  });
};
