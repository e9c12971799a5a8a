import { type Cover, disc, fade, glow, headline, line, placed } from '@playloft/engine/stage';
import { drawCork, drawReef, drawTube, type Layer, POTIONS } from './view/art';

const layers = (...colors: number[]): Layer[] => colors.map((color) => ({ color, depth: 1 }));

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  const middle = size.width * (wide ? 0.72 : 0.5);
  placed(pen, { scale: 1.7 }, () =>
    drawReef(pen, { width: size.width / 1.7, height: size.height / 1.7 }),
  );
  glow(pen, { x: middle, y: 400 }, 340, '#8ff0ff', 0.7);
  placed(pen, { x: middle, y: wide ? 235 : 325, scale: wide ? 2.25 : 1.85 }, () => {
    placed(pen, { x: -112, y: 8, angle: -0.1 }, () => {
      drawCork(pen);
      drawTube(pen, 4, layers(1, 1, 1, 1));
    });
    placed(pen, { x: 42, y: 12, angle: 0.05 }, () => drawTube(pen, 4, layers(3, 2, 4, 5)));
    placed(pen, { x: 112, y: 22, angle: 0.12 }, () => drawTube(pen, 4, layers(6, 7, 2)));
    line(
      pen,
      [
        { x: -35, y: -22 },
        { x: -35, y: 70 },
      ],
      POTIONS[0]?.color ?? '',
      8,
    );
    placed(pen, { x: -35 }, () => drawTube(pen, 4, layers(0, 0, 0)));
    placed(pen, { x: -29, y: -38, angle: -1.3 }, () =>
      placed(pen, {}, () => drawTube(pen, 4, layers(5, 3, 0), -1.3, 1)),
    );
    for (const [x, y, radius] of [
      [-75, -20, 7],
      [-88, -44, 4],
      [150, -10, 8],
      [4, 40, 4],
    ] as const) {
      disc(pen, { x, y }, radius, {
        fill: fade('#ffffff', 0.2),
        stroke: fade('#ffffff', 0.8),
        width: 1.2,
      });
    }
  });
  const title = wide ? { x: size.width * 0.23, y: 210, size: 165 } : { x: 300, y: 72, size: 118 };
  const lettering = { edge: '#071a52', angle: -0.03 };
  headline(pen, 'AQUA', title, { ...lettering, size: title.size, color: '#6ff3ff' });
  headline(
    pen,
    'COLOR SORT',
    { x: title.x, y: title.y + title.size * 0.76 },
    { ...lettering, size: title.size * (wide ? 0.52 : 0.66), color: '#ffd23f' },
  );
};
