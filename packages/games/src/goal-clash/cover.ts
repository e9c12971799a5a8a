import {
  type Cover,
  fade,
  glow,
  headline,
  linear,
  ORIGIN,
  placed,
  shadow,
  shape,
  wholeOf,
} from '@playloft/engine/stage';
import { drawFootball } from '../kits/football/view/ball';
import { drawBody, UNITS_A_METRE } from '../kits/sports/view/athlete';
import { STILL } from '../kits/sports/view/crowd';
import { drawNet, drawPosts } from '../kits/sports/view/net';
import { POSES } from '../kits/sports/view/poses';
import { createLens } from '../kits/perspective/view/lens';
import { GOAL } from './shot';
import { keeperStripOf } from './view/clubs';
import { drawGround } from './view/ground';
import { PALETTE } from './view/layout';
import { VENUES } from './view/venues';

const ZOOM = 1.6;
const SWERVE = 'M-.95-.3C-1.6 1.2-1.2 2.8.2 4.2-.1 2.8.3 1.7.92.4z';

export const cover: Cover = (pen, size) => {
  const wide = size.width > size.height;
  const scene = { width: size.width / ZOOM, height: size.height / ZOOM };
  const lens = createLens(
    { x: 0, y: 2, z: -2 },
    { x: scene.width * (wide ? 0.66 : 0.5), y: 72 },
    wide ? 760 : 620,
  );
  placed(pen, { scale: ZOOM }, () => {
    const occasion = { venue: VENUES.rain, shirts: ['#e63950', '#ffd23f', '#3b82f6'], roar: 1 };
    drawGround(STILL, pen, wholeOf(scene), lens, occasion);
    drawNet(pen, lens, GOAL.z, 0);
    drawPosts(pen, lens, GOAL.z);
  });
  placed(
    pen,
    wide ? { x: size.width * 0.55, y: 255, scale: 175 } : { x: 145, y: 240, scale: 140 },
    () => {
      shadow(pen, { x: 0.3, y: 0.85 }, 1.2, 0.16);
      placed(pen, { angle: 1.2, scale: 1 / UNITS_A_METRE }, () =>
        drawBody(pen, keeperStripOf(3), POSES.stretching, 'stern'),
      );
    },
  );
  placed(
    pen,
    wide ? { x: size.width - 150, y: 235, scale: 105 } : { x: 470, y: 205, scale: 95 },
    () => {
      shape(
        pen,
        SWERVE,
        linear(pen, ORIGIN, { x: -1.5, y: 4 }, [PALETTE.gold, fade('#ffffff', 0)]),
      );
      glow(pen, ORIGIN, 1.9, '#fff6c2', 0.9);
      drawFootball(pen, ORIGIN, 1, 0.3);
    },
  );
  const lettering = { edge: PALETTE.night, angle: -0.06 };
  const title = wide ? { x: 250, y: 335, size: 138 } : { x: 205, y: 405, size: 104 };
  headline(pen, 'GOAL', title, { ...lettering, size: title.size, color: '#ffffff' });
  const below = { x: title.x + (wide ? 30 : 85), y: title.y + title.size * 0.95 };
  headline(pen, 'CLASH', below, { ...lettering, size: title.size * 1.12, color: PALETTE.gold });
};
