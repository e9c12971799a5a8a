import { type Cover, drawPoster, ORIGIN, placed, wholeOf } from '@playloft/engine/stage';
import { drawGlobe } from './view/globe';
import { SHAPES } from './view/lands';
import { drawSky, drawTern } from './view/tern';

await SHAPES.fetch();

export const cover: Cover = (pen, size) => {
  drawSky(pen, wholeOf(size));
  drawPoster(pen, size, {
    title: [
      ['TERN AROUND', '#ffffff'],
      ['THE WORLD', '#ffe14d'],
    ],
    edge: '#101848',
    halo: '#6fd0ff',
    subject() {
      placed(pen, { x: 60, y: 40, scale: 1.5 }, () =>
        drawGlobe(
          pen,
          { east: 0.1, north: 0.25, centre: ORIGIN, radius: 130 },
          'school',
          ({ name }) => (name === 'Egypt' ? '#4fd878' : undefined),
        ),
      );
      placed(pen, { x: -135, y: 50, scale: 2.7, angle: -0.1 }, () => drawTern(pen, -0.5));
    },
  });
};
