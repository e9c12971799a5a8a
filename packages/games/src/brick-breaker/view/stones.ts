/** Bricks, and what falls from them. Each is drawn round the origin. */
import { at, PI, range } from '@playloft/engine/rules';
import {
  darken,
  disc,
  glow,
  lighten,
  linear,
  ORIGIN,
  type Pen,
  placed,
  shape,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { BALL_RADIUS, type Power, type Stone } from '../state';

export const TINTS = ['#ff5c9d', '#ffb02e', '#4de08a', '#38c6ff', '#b07cff'];

const STONE_COLORS = {
  geode: '#aab3d6',
  rock: '#5d5478',
  ember: '#ff4a1f',
  storm: '#2f48c8',
  prism: '#17b8b0',
  cocoon: '#6b5a7a',
};
const CUT = 'M-16-10H16L21-5V5L16 10H-16L-21 5V-5z';
const BUBBLES: Record<Power, { color: string; icon: string }> = {
  wide: { color: '#38c6ff', icon: 'M-8 0H8M-4-4l-4 4 4 4M4-4l4 4-4 4' },
  multi: { color: '#4de08a', icon: 'M0-6a2 2 0 1 0 .1 0M-5 2a2 2 0 1 0 .1 0M5 2a2 2 0 1 0 .1 0' },
  laser: { color: '#ff5c9d', icon: 'M-4 7V-7M4 7V-7M-7-3l3-4 3 4M1-3l3-4 3 4' },
  fire: { color: '#ff8a1f', icon: 'M0-8q8 8 4 13q-4 4-8 0q-3-4 1-8l2 3z' },
};

export function drawStone(pen: Pen, stone: Stone, tint: number, isCracked: boolean): void {
  const color = stone === 'crystal' ? at(TINTS, tint) : STONE_COLORS[stone];
  if (stone === 'rock') {
    shape(pen, 'M-19-11L4-12 21-9 22 6 15 11-12 12-22 7z', lit(pen, color, 20, 1.5));
    return shape(pen, 'M-14-4l8-2M4 4l9-2M-8 6h5', { stroke: darken(color, 0.35), width: 1.5 });
  }
  shape(pen, CUT, outlined(darken(color, 0.2), 1.5));
  shape(pen, 'M-16-10H16L12-5H-12L-15-2V2L-21 5V-5z', lighten(color, 0.5));
  shape(
    pen,
    'M-12-5H12L15-2V2L12 5H-12L-15 2V-2z',
    linear(pen, xy(-12, -6), xy(8, 8), [lighten(color, 0.25), color]),
  );
  if (stone === 'crystal') shape(pen, 'M-8 4l6-8M-3 4l4-5', { stroke: '#ffffffa0', width: 1.5 });
  if (stone === 'ember') star(pen, ORIGIN, 9, outlined('#ffe14d', 1), { points: 8, waist: 0.55 });
  if (stone === 'storm') shape(pen, 'M-16 2L1-7L0-1L16-2L-1 7L0 1z', outlined('#ffe14d', 1));
  if (stone === 'prism') mirrored(pen, () => sphere(pen, xy(6, 0), 5.5, '#ffffff'));
  if (stone === 'cocoon') placed(pen, { scale: xy(1, 0.52) }, () => drawWeb(pen));
  if (stone === 'geode') mirrored(pen, () => disc(pen, xy(9, 0), 2.2, darken(color, 0.45)));
  if (isCracked) shape(pen, 'M-2-10l4 6-6 3 5 4-2 7M2-4l7 2', { stroke: '#2a1c55', width: 1.6 });
}

export function drawGem(pen: Pen, tint: number): void {
  const color = at(TINTS, tint);
  shape(pen, 'M-7-9H7L12-3 0 11-12-3z', lit(pen, color, 12, 1.4));
  shape(pen, 'M-12-3H12M-4-9l-1 6L0 11 5-3 4-9', { stroke: '#ffffff90', width: 1 });
}

export function drawBubble(pen: Pen, power: Power): void {
  const { color, icon } = BUBBLES[power];
  glow(pen, ORIGIN, 23, color, 0.7);
  sphere(pen, ORIGIN, 14, darken(color, 0.2));
  disc(pen, ORIGIN, 14, { stroke: '#ffffff', width: 1.8 });
  shape(pen, icon, { stroke: '#ffffff', width: 2.2 });
}

export function drawWeb(pen: Pen): void {
  const thread = { stroke: '#f2ecff', width: 1.2 };
  for (const spoke of range(3))
    placed(pen, { angle: (spoke * PI) / 3 }, () => shape(pen, 'M0-19V19', thread));
  for (const radius of [8, 16]) star(pen, ORIGIN, radius, thread, { points: 6, waist: 0.75 });
}

export function drawPearl(pen: Pen, isOnFire: boolean): void {
  glow(pen, ORIGIN, 22, isOnFire ? '#ff8a1f' : '#bff6ff', 0.8);
  sphere(pen, ORIGIN, BALL_RADIUS + 0.5, isOnFire ? '#ffd23f' : '#ffffff');
}
