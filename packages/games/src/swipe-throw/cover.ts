import { type Cover, glow, headline, ORIGIN, placed, star, wholeOf } from '@playloft/engine/stage';
import { createLens } from '../kits/perspective/view/lens';
import { drawBasketball, drawFlames } from './view/ball';
import { COURTS, paintCourt } from './view/courts';
import { drawBackboard } from './view/board';
import { PALETTE } from './view/layout';
import { drawRim, SLACK_NET } from './view/net';

const SPARKS = [
  [-0.35, -1.5, 0.3],
  [1.5, -0.6, 0.22],
  [0.9, 1.3, 0.18],
] as const;

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  const lens = createLens({ x: 0, y: 1.9, z: -2.2 }, { x: size.width / 2, y: 460 }, 800);
  paintCourt(pen, wholeOf(size), lens, COURTS.pier);
  placed(
    pen,
    wide ? { x: size.width * 0.8, y: 320, scale: 235 } : { x: 405, y: 235, scale: 190 },
    () => {
      drawBackboard(pen, COURTS.pier, 3, 0);
      drawRim(pen, 'far', SLACK_NET);
      drawRim(pen, 'near', SLACK_NET);
    },
  );
  placed(
    pen,
    wide ? { x: size.width * 0.63, y: 215, scale: 105 } : { x: 225, y: 200, scale: 92 },
    () => {
      glow(pen, ORIGIN, 2.4, '#fff1a8', 0.9);
      placed(pen, { angle: -1.9, scale: { x: 1, y: 1.3 } }, () => drawFlames(pen, 100));
      drawBasketball(pen, 0.6, 'plain');
      for (const [x, y, radius] of SPARKS)
        star(pen, { x, y }, radius, '#ffffff', { points: 4, waist: 0.25 });
    },
  );
  const title = wide ? { x: size.width * 0.24, y: 300, size: 140 } : { x: 270, y: 418, size: 108 };
  const lettering = { size: title.size, edge: PALETTE.ink, angle: -0.07 };
  headline(pen, 'SWIPE', title, { ...lettering, color: '#ffffff' });
  headline(
    pen,
    'THROW',
    { x: title.x + 30, y: title.y + title.size * 0.9 },
    { ...lettering, color: PALETTE.gold },
  );
};
