import { at, range, TAU, vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  darken,
  disc,
  lighten,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  rect,
  shape,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { drawEye, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { WHIRL } from '../foes';
import type { Sort } from '../state';
import { drawKernel } from './pod';

export const FOE_COLORS: Record<Sort, string> = {
  rock: '#c27a52',
  iron: '#7f8cb5',
  comet: '#8fe6ff',
  mine: '#e8405f',
  saucer: '#7fdc6a',
  sniper: '#ff7bd0',
  mother: '#b58cff',
  toaster: '#ffb03b',
  whisk: '#5fe0d0',
};

/** Its outline and its craters turn, and the light on it does not. */
function drawRock(pen: Pen, sort: Sort, radius: number, seed: number, turn: number): void {
  const color = FOE_COLORS[sort];
  const corners = sort === 'iron' ? 7 : 11;
  const outline = range(corners).map((corner) =>
    vec.fromAngle(
      turn + (corner * TAU) / corners,
      radius * (1 + 0.1 * Math.sin(seed * 5 + corner * corner * 2.1)),
    ),
  );
  polygon(pen, outline, lit(pen, darken(color, 0.18), radius, 2.6));
  const top = outline.map((corner) =>
    vec.add(vec.scale(corner, 0.8), xy(-0.08 * radius, -0.1 * radius)),
  );
  for (const [index, corner] of top.entries())
    line(pen, [corner, at(outline, index)], darken(color, 0.4), 1.2);
  polygon(
    pen,
    top,
    linear(pen, xy(-radius, -radius), xy(radius, radius), [lighten(color, 0.5), color]),
  );
  for (const index of range(3)) {
    const spot = vec.fromAngle(turn + seed + index * 2.2, radius * 0.46);
    const size = radius * (0.19 - 0.04 * index);
    if (sort === 'iron') sphere(pen, spot, radius * 0.13, '#cfd8ee');
    else {
      disc(pen, vec.add(spot, xy(1.2, 1.6)), size, lighten(color, 0.3));
      disc(pen, spot, size, darken(color, 0.3));
    }
  }
  placed(pen, { angle: turn, scale: 0.42 + radius / 130 }, () => drawKernel(pen));
}

function drawGlare(pen: Pen, y: number, size: number): void {
  placed(pen, { y, scale: size }, () =>
    mirrored(pen, () => {
      drawEye(pen, xy(6, 0), 4.6);
      shape(pen, 'M1-3L11-8', { stroke: INK, width: 2.2 });
    }),
  );
}

function drawCup(pen: Pen, color: string): void {
  oval(pen, xy(0, 12), 33, 9, lit(pen, '#eef4ff', 36, 2));
  for (const x of [-22, -8, 8, 22]) disc(pen, xy(x, 17 - Math.abs(x) / 8), 2.4, color);
  shape(pen, 'M17-12Q34-14 28-2Q24 4 14 2', { stroke: color, width: 4 });
  shape(pen, 'M-20-17H20Q20 10 0 11Q-20 10-20-17z', lit(pen, color, 22, 2));
  oval(pen, xy(0, -17), 20, 4.5, { fill: '#7a4424', stroke: '#eef4ff', width: 2 });
  drawGlare(pen, -1, 1);
}

function drawTeapot(pen: Pen): void {
  const color = FOE_COLORS.mother;
  shape(pen, 'M46-22Q88-30 78 6Q70 28 44 26', { stroke: darken(color, 0.2), width: 10 });
  shape(pen, 'M-44 26Q-70 20-84-28L-68-30Q-62-4-46-8z', lit(pen, color, 90, 3));
  oval(pen, xy(0, 44), 66, 14, lit(pen, '#eef4ff', 80, 3));
  oval(pen, ORIGIN, 56, 46, lit(pen, color, 56, 3));
  shape(pen, 'M-30-38Q0-64 30-38Q0-30-30-38z', outlined('#ffd23f', 2.4));
  sphere(pen, xy(0, -56), 8, '#ffd23f');
  drawGlare(pen, -4, 2.6);
  shape(pen, 'M-18 26l9-6l9 6l9-6l9 6', { stroke: INK, width: 3.4 });
}

function drawToaster(pen: Pen): void {
  shape(pen, 'M-16-16v-10q-4-9 6-9h20q10 0 6 9v10z', outlined('#e8b070', 2));
  box(pen, rect(26, -6, 9, 6), 2, outlined('#565a78', 1.5));
  box(pen, rect(-28, -19, 56, 40), [14, 14, 5, 5], lit(pen, FOE_COLORS.toaster, 30, 2.2));
  box(pen, rect(-30, 16, 60, 8), 3, outlined('#c9d2e8', 1.6));
  drawGlare(pen, -1, 1.4);
}

function drawWhisk(pen: Pen, turn: number): void {
  for (const arm of range(3))
    arc(pen, ORIGIN, WHIRL.reach - 26 * arm, [4 * turn + 2 * arm, 4 * turn + 2 * arm + 1.6], {
      stroke: '#5fe0d050',
      width: 4,
    });
  for (const loop of range(3))
    oval(pen, xy(0, 14), 2 + 17 * Math.abs(Math.sin(9 * turn + loop)), 22, {
      stroke: '#e4ecff',
      width: 2.4,
    });
  box(pen, rect(-16, -30, 32, 30), 12, lit(pen, FOE_COLORS.whisk, 30, 2));
  drawGlare(pen, -14, 1.1);
}

export function drawFoe(pen: Pen, sort: Sort, radius: number, seed: number, turn: number): void {
  const color = FOE_COLORS[sort];
  if (sort === 'rock' || sort === 'iron') return drawRock(pen, sort, radius, seed, turn);
  if (sort === 'saucer' || sort === 'sniper')
    return placed(pen, { angle: 0.2 * Math.sin(turn * 6), scale: radius / 25 }, () =>
      drawCup(pen, color),
    );
  if (sort === 'mother') return drawTeapot(pen);
  if (sort === 'toaster') return drawToaster(pen);
  if (sort === 'whisk') return drawWhisk(pen, Math.abs(turn));
  if (sort === 'mine')
    placed(pen, { angle: 3 * turn }, () =>
      star(pen, ORIGIN, radius + 8, outlined('#ffd0d8', 1.6), { points: 8, waist: 0.55 }),
    );
  disc(pen, ORIGIN, radius - 1, lit(pen, color, radius, 2));
  drawGlare(pen, 1, 1);
}

/** It streams to the left. */
export function drawTail(pen: Pen): void {
  shape(
    pen,
    'M0-19Q-50-18-110-6L-70 0L-110 6Q-50 18 0 19z',
    linear(pen, ORIGIN, xy(-110, 0), ['#bff2ffd0', '#5fb0ff00']),
  );
}
