import type { Vec } from '@playloft/engine/rules';
import {
  type Cover,
  fade,
  glow,
  headline,
  linear,
  ORIGIN,
  placed,
  polygon,
  star,
} from '@playloft/engine/stage';
import type { Kind } from './board';
import { drawBoard, drawPiece, drawRug } from './view/art';

const PIECES: [Kind, Vec, number][] = [
  ['black', { x: -190, y: -70 }, 2.3],
  ['white', { x: -75, y: -105 }, 2.3],
  ['white', { x: 215, y: 50 }, 2.7],
  ['black', { x: 130, y: 150 }, 3],
  ['queen', { x: 75, y: -20 }, 4.2],
  ['striker', { x: -75, y: 85 }, 5.4],
];

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  const centre = { x: size.width * (wide ? 0.72 : 0.5), y: wide ? 310 : 375 };
  drawRug(pen, size);
  placed(
    pen,
    {
      x: centre.x + (wide ? 60 : -170),
      y: centre.y + (wide ? 130 : 330),
      angle: wide ? 0.3 : 0.22,
      scale: wide ? 9.5 : 12.5,
    },
    () => drawBoard(pen),
  );
  placed(pen, { ...centre, scale: wide ? 1.15 : 1 }, () => {
    const wake = linear(pen, { x: -75, y: 85 }, { x: -340, y: 270 }, [
      fade('#ffffff', 0.9),
      fade('#ffffff', 0),
    ]);
    polygon(
      pen,
      [
        { x: -132, y: 3 },
        { x: -18, y: 167 },
        { x: -310, y: 320 },
        { x: -375, y: 225 },
      ],
      wake,
    );
    glow(pen, { x: 12, y: 24 }, 190, '#fff6c2', 1);
    for (const [kind, spot, scale] of PIECES)
      placed(pen, { ...spot, scale }, () => drawPiece(pen, kind));
    placed(pen, { x: 10, y: 24 }, () =>
      star(pen, ORIGIN, 66, '#ffffff', { points: 8, waist: 0.22 }),
    );
  });
  const title = wide ? { x: size.width * 0.27, y: 170 } : { x: 300, y: 92 };
  headline(pen, 'CARROM', title, {
    size: wide ? 140 : 128,
    color: '#ffc233',
    edge: '#4a0c22',
    angle: -0.04,
  });
};
