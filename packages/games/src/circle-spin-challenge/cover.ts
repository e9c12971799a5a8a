import { vec } from '@playloft/engine/rules';
import { type Cover, glow, headline, ORIGIN, placed } from '@playloft/engine/stage';
import { drawComet, drawPlanet, drawRing, drawSpace } from './view/art';

const COMETS: [hue: number | null, heading: number][] = [
  [0, -2.55],
  [1, -0.7],
  [null, 2.9],
  [2, 0.25],
];

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  placed(pen, { scale: 1.5 }, () =>
    drawSpace(pen, { width: size.width / 1.5, height: size.height / 1.5 }),
  );
  placed(
    pen,
    { x: size.width * (wide ? 0.72 : 0.5), y: wide ? 305 : 232, scale: wide ? 2.5 : 2.25 },
    () => {
      glow(pen, ORIGIN, 150, '#7a5cff', 0.9);
      placed(pen, { angle: -0.75 }, () => drawRing(pen, 5));
      drawPlanet(pen, 'glad');
      for (const [hue, heading] of COMETS)
        placed(pen, { ...vec.fromAngle(heading, 106), scale: 1.25 }, () =>
          drawComet(pen, hue, heading),
        );
    },
  );
  const title = wide ? { x: size.width * 0.21, y: 220, size: 140 } : { x: 300, y: 505, size: 100 };
  const lettering = { size: title.size, edge: '#0a0c30', angle: -0.04 };
  if (!wide) return headline(pen, 'CIRCLE SPIN', title, { ...lettering, color: '#6ff0ff' });
  headline(pen, 'CIRCLE', title, { ...lettering, color: '#6ff0ff' });
  headline(pen, 'SPIN', { x: title.x, y: title.y + 130 }, { ...lettering, color: '#ffd22e' });
};
