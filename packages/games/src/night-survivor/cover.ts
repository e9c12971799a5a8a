import { at, range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  type Cover,
  downward,
  drawPoster,
  glow,
  ORIGIN,
  type Pen,
  placed,
  rays,
  rect,
  shape,
  star,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawHills } from '../kits/arcade/view/scenery';
import { drawPuppet } from '../kits/puppets/view/puppet';
import { drawStars, drawSun } from '../kits/sports/view/horizons';
import { CANDLES, FLAME, FOES } from './view/cast';

const HORDE = [
  'gloom',
  'bat',
  'moth',
  'spider',
  'wisp',
  'gloom',
  'snuffer',
  'bat',
  'toad',
] as const;
/** Those that the fire has just thrown back: where, how large, and how far turned. */
const THROWN = [
  ['bat', -222, -95, 1.7, -0.6],
  ['owl', 215, -85, 2.1, 0.45],
  ['gloom', -222, 160, 1.6, -0.55],
  ['spider', 232, 165, 1.8, 0.5],
] as const;
const RING = { across: 225, down: 70, flames: 11 };

function drawHorde(pen: Pen, width: number): void {
  for (const row of range(3))
    for (const place of range(Math.ceil(width / 78) + 1))
      placed(
        pen,
        {
          x: 78 * place - 39 * (row % 2),
          y: 440 + 66 * row + 14 * Math.sin(2.3 * place),
          scale: 0.85 + 0.2 * row,
          angle: 0.2 * Math.sin(place + row),
        },
        () => drawPuppet(pen, FOES[at(HORDE, (2 * place + 4 * row) % HORDE.length)], place / 3),
      );
}

/** The far half of the ring of fire, or the near. */
function drawFire(pen: Pen, isNear: boolean): void {
  const half = `M-${RING.across} 0A${RING.across} ${RING.down} 0 0 ${isNear ? 0 : 1} ${RING.across} 0`;
  placed(pen, { y: 95, angle: -0.16 }, () => {
    shape(pen, half, { stroke: '#ff7a1fb0', width: 30 });
    shape(pen, half, { stroke: '#fff3a8', width: 11 });
    for (const flame of range(RING.flames)) {
      const { x, y } = vec.fromAngle((flame * TAU) / RING.flames + 0.14);
      if (y > 0 === isNear)
        placed(
          pen,
          { x: RING.across * x, y: RING.down * y - 12, scale: 0.75 + 0.15 * y, angle: 0.5 * x },
          () => drawPuppet(pen, FLAME),
        );
    }
  });
}

export const cover: Cover = (pen, size) => {
  const night = wholeOf(size);
  box(pen, night, 0, downward(pen, night, ['#0c1045', '#1f3f9a', '#14808f']));
  drawStars(pen, night);
  drawSun(pen, xy(size.width - 64, 66), 44, '#f4f6d8');
  drawHills(pen, rect(0, 370, size.width, 240), '#10305f', 30, 3);
  drawHorde(pen, size.width);
  box(pen, night, 0, downward(pen, night, [[0.5, '#0c104500'], '#0c1045a0']));
  drawPoster(pen, size, {
    title: [
      ['WICK', '#ffd23f'],
      ['TILL DAWN', '#ffffff'],
    ],
    edge: '#1a0f4a',
    halo: '#ff3d6e',
    subject() {
      glow(pen, ORIGIN, 330, '#ff8a1f', 1);
      rays(pen, ORIGIN, 340, '#ffc93c80', 16);
      glow(pen, ORIGIN, 230, '#fff0a8', 0.9);
      drawFire(pen, false);
      placed(pen, { y: -10, scale: 4, angle: 0.12 }, () => drawPuppet(pen, CANDLES.wick, 0.25));
      drawFire(pen, true);
      for (const [kind, x, y, scale, angle] of THROWN) {
        star(pen, xy(0.8 * x, 0.8 * y), 52, '#fff3a8', { points: 9, waist: 0.45 });
        placed(pen, { x, y, scale, angle }, () => drawPuppet(pen, FOES[kind], 0.25));
      }
    },
  });
};
