import { at } from '@playloft/engine/rules';
import { type Cover, drawPoster, line, placed, rect, xy } from '@playloft/engine/stage';
import { drawMoth, drawNightGarden } from './view/garden';
import { drawBloom, drawFitting } from './view/optics';

const BEAM = [xy(-230, 140), xy(-60, 140), xy(-60, -20), xy(290, -20)];

export const cover: Cover = (pen, size) => {
  placed(pen, { scale: 2 }, () => drawNightGarden(pen, rect(0, 0, size.width / 2, 300), 190));
  drawPoster(pen, size, {
    title: [
      ['MOONFLOWER', '#ffffff'],
      ['BEAMS', '#ff8af5'],
    ],
    edge: '#140f48',
    halo: '#7a5aff',
    subject() {
      line(pen, BEAM, '#ff6af040', 44);
      line(pen, BEAM, '#ff8af5', 14);
      placed(pen, { ...at(BEAM, 0), scale: 2.4 }, () =>
        drawFitting(pen, { kind: 'lamp', light: 5, way: 0 }),
      );
      for (const corner of BEAM.slice(1, 3))
        placed(pen, { ...corner, scale: 2.6 }, () =>
          drawFitting(pen, { kind: 'mirror', slant: '/' }),
        );
      placed(pen, { x: 150, y: -20, scale: 5 }, () => drawBloom(pen, 5, 1));
      placed(pen, { x: -190, y: -80, scale: 2, angle: -0.3 }, () => drawMoth(pen, 'luna', 0));
    },
  });
};
