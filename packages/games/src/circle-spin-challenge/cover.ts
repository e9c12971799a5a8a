import { vec } from '@playloft/engine/rules';
import { type Cover, glow, headline, ORIGIN, placed } from '@playloft/engine/stage';
import type { Comet } from './comets';
import { drawComet } from './view/comet-art';
import { drawFace, drawGlobe } from './view/planets';
import { drawRaider } from './view/raider';
import { drawRing } from './view/ring';
import { drawSpace } from './view/space';

const COMETS: [kind: Comet['kind'], color: number, heading: number][] = [
  ['plain', 0, -2.55],
  ['rainbow', 0, 2.9],
  ['splitter', 2, 0.62],
];

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  placed(pen, { scale: 1.5 }, () =>
    drawSpace(pen, { width: size.width / 1.5, height: size.height / 1.5 }, 0),
  );
  placed(
    pen,
    { x: size.width * (wide ? 0.72 : 0.5), y: wide ? 305 : 232, scale: wide ? 2.5 : 2.25 },
    () => {
      glow(pen, ORIGIN, 150, '#7a5cff', 0.9);
      placed(pen, { angle: -0.75 }, () => drawRing(pen, 5));
      drawGlobe(pen, 'marina');
      drawFace(pen, 'glad');
      placed(pen, { x: 80, y: -62, angle: 0.55, scale: 0.62 }, () => drawRaider(pen, 0, false));
      for (const [kind, color, heading] of COMETS)
        placed(pen, { ...vec.fromAngle(heading, 106), scale: 1.25 }, () =>
          drawComet(pen, { kind, color, other: 1 }, heading),
        );
    },
  );
  const title = wide ? { x: size.width * 0.21, y: 220, size: 140 } : { x: 300, y: 505, size: 100 };
  const lettering = { size: title.size, edge: '#0a0c30', angle: -0.04 };
  if (!wide) return headline(pen, 'CIRCLE SPIN', title, { ...lettering, color: '#6ff0ff' });
  headline(pen, 'CIRCLE', title, { ...lettering, color: '#6ff0ff' });
  headline(pen, 'SPIN', { x: title.x, y: title.y + 130 }, { ...lettering, color: '#ffd22e' });
};
