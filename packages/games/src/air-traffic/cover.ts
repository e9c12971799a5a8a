import { range } from '@playloft/engine/rules';
import { type Cover, drawPoster, line, placed, xy } from '@playloft/engine/stage';
import { ISLANDS } from './islands';
import { drawCraft } from './view/aircraft';
import { BANDS, drawStorm } from './view/clouds';
import { CLIMATES, drawGate, drawLand, drawSea, drawStrip } from './view/map';

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 1.4 }, () => drawSea(pen, CLIMATES.palm));
  drawPoster(pen, size, {
    title: [
      ['RAINBOW', '#ffe94d'],
      ['RUNWAY', '#ffffff'],
    ],
    edge: '#0f3470',
    halo: '#9ff0ff',
    subject() {
      placed(pen, { x: -250, y: -130, scale: 1.25 }, () => {
        drawLand(pen, ISLANDS.palm, CLIMATES.palm);
        for (const strip of ISLANDS.palm.strips) {
          drawStrip(pen, strip);
          drawGate(pen, strip, 0);
        }
      });
      placed(pen, { x: -205, y: -95, scale: 1.6 }, () => drawStorm(pen));
      BANDS.forEach((color, band) => {
        const radius = 300 - band * 15;
        line(
          pen,
          range(20).map((step) =>
            xy(60 + radius * Math.cos(3 + step * 0.075), 255 + radius * Math.sin(3 + step * 0.075)),
          ),
          color,
          16,
        );
      });
      placed(pen, { x: 70, y: -15, scale: 5, angle: 1.4 }, () => drawCraft(pen, 'prop'));
      placed(pen, { x: 235, y: -125, scale: 1.7, angle: -2.3 }, () => drawCraft(pen, 'jet'));
    },
  });
};
