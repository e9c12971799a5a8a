import type { Vec } from '@playloft/engine/rules';
import {
  type Cover,
  disc,
  fade,
  glow,
  headline,
  line,
  ORIGIN,
  placed,
  shadow,
  shape,
} from '@playloft/engine/stage';
import { drawPortrait } from '../kits/rivals/view/portrait';
import { drawForest, drawLetter, drawTile, type Face } from './view/art';

const TILES: [string, Vec, number, Face][] = [
  ['w', { x: -205, y: 20 }, -0.16, 'good'],
  ['o', { x: -70, y: 85 }, 0.08, 'good'],
  ['r', { x: 68, y: 20 }, -0.08, 'good'],
  ['d', { x: 203, y: 85 }, 0.14, 'gold'],
];

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  const centre = { x: size.width * (wide ? 0.73 : 0.5), y: wide ? 350 : 420 };
  placed(pen, { scale: 1.5 }, () =>
    drawForest(pen, { width: size.width / 1.5, height: size.height / 1.5 }),
  );
  glow(pen, centre, 380, '#f4ff9a', 0.75);
  placed(pen, { ...centre, scale: wide ? 1.08 : 1 }, () => {
    placed(
      pen,
      { x: wide ? -20 : -55, y: wide ? -135 : -75, scale: wide ? 5.4 : 3.9, angle: -0.08 },
      () => {
        drawPortrait(pen, 'fox', 'happy');
        line(
          pen,
          [
            { x: 19, y: 6 },
            { x: 33, y: 17 },
          ],
          '#6b4226',
          4.2,
        );
        placed(pen, { x: 9, y: -2 }, () => {
          disc(pen, ORIGIN, 11, { fill: fade('#d8f6ff', 0.25), stroke: '#ffc61f', width: 2.4 });
          shape(pen, 'M-7-3a7 7 0 0 1 4-4', { stroke: '#ffffff', width: 1.4 });
        });
      },
    );
    line(
      pen,
      TILES.map(([, spot]) => spot),
      '#ff5d3d',
      44,
    );
    for (const [letter, spot, angle, face] of TILES) {
      shadow(pen, { x: spot.x + 8, y: spot.y + 20 }, 85, 80);
      placed(pen, { ...spot, angle, scale: 2 }, () => {
        drawTile(pen, face);
        drawLetter(pen, letter);
      });
    }
  });
  const title = wide ? { x: size.width * 0.24, y: 200, size: 150 } : { x: 300, y: 78, size: 122 };
  const lettering = { edge: '#07291f', angle: -0.03 };
  headline(pen, 'WORD', title, { ...lettering, size: title.size, color: '#fff0c9' });
  headline(
    pen,
    'HUNTER',
    { x: title.x, y: title.y + title.size * 0.88 },
    { ...lettering, size: title.size * 0.86, color: '#ffb52e' },
  );
};
