/** A tile is 64 units, and each thing is drawn round its middle. */
import { PI, range, TAU, vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  centreOf,
  contains,
  darken,
  disc,
  divide,
  downward,
  fade,
  glow,
  type Grid,
  inset,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  type Rect,
  rect,
  rectAround,
  shape,
  shifted,
  sphere,
  type Stage,
  star,
  xy,
} from '@playloft/engine/stage';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import { isGateOpen, isShaded } from '../court';
import type { Move } from '../rules';
import type { State } from '../state';
import { BRIGHT_FITTINGS, LOW_FITTINGS } from './fittings';
import { seasonOf } from './friends';

export const TILE = 64;

/** What lies flat, and so under the shadows. */
export const FLOORS: Record<string, (pen: Pen) => void> = {
  ...LOW_FITTINGS,
  '~'(pen) {
    box(pen, rectAround(ORIGIN, 60), 12, { fill: '#3fc0e8', stroke: '#ffffff', width: 3 });
    shape(pen, 'M-18-8q5-5 9 0t9 0M-2 12q5-5 9 0t9 0', { stroke: '#dff8ff', width: 2.4 });
  },
  d(pen) {
    disc(pen, ORIGIN, 25, lit(pen, '#e0b04a', 36, 2));
    shape(pen, 'M-15 0A15 15 0 1 1 0 15M5 9L-2 15L5 21', { stroke: '#7a4a10', width: 3.4 });
  },
  p: (pen) => box(pen, rectAround(ORIGIN, 38), 8, { fill: '#2fc9b0', stroke: '#14705f', width: 4 }),
  i(pen) {
    box(pen, rectAround(ORIGIN, 62), 5, { fill: '#c4f0ff', stroke: '#ffffff', width: 2 });
    shape(pen, 'M-22-4L-4-22M-18 8L8-18M8 22L22 8', { stroke: '#ffffff', width: 3.4 });
  },
  b(pen) {
    disc(pen, ORIGIN, 25, lit(pen, '#5fb0f0', 36, 2));
    shape(pen, 'M-15-6H14M7-13L15-6L7 1M15 8H-14M-7 1L-15 8L-7 15', {
      stroke: '#123f7a',
      width: 3.4,
    });
  },
  r(pen) {
    box(pen, rectAround(ORIGIN, 60), 12, { fill: '#3fc0e8', stroke: '#ffffff', width: 3 });
    ['#ff5d6e', '#ffd23f', '#5fdc7a', '#9a6ff0'].forEach((stroke, band) =>
      arc(pen, xy(0, 14), 25 - 5 * band, [PI, TAU], { stroke, width: 5.4 }),
    );
  },
  a(pen) {
    for (const stripe of range(5))
      box(pen, rect(12 * stripe - 30, -30, 12, 60), 6, stripe % 2 ? '#ffffff' : '#c9457a');
  },
};

/** What shows as well in shade as in light. */
export const SIGNS: Record<string, (pen: Pen) => void> = {
  ...BRIGHT_FITTINGS,
  S(pen) {
    disc(pen, ORIGIN, 27, { fill: '#fff6c8', stroke: '#ff8f1f', width: 3.5, dash: [7, 6] });
    star(pen, ORIGIN, 18, '#ffab1f', { points: 10, waist: 0.62 });
  },
  M(pen) {
    disc(pen, ORIGIN, 27, { fill: '#38287f', stroke: '#cfc2ff', width: 3.5, dash: [7, 6] });
    shape(pen, 'M4-16A16 16 0 1 0 15 6A13 13 0 0 1 4-16', '#efe8ff');
  },
  w(pen) {
    disc(pen, ORIGIN, 24, { fill: '#123f5f', stroke: '#cdbfa8', width: 9 });
    disc(pen, ORIGIN, 24, { stroke: '#8a7a66', width: 8, dash: [0.1, 15] });
    shape(pen, 'M0 0a3 3 0 0 1 6 0a7 7 0 0 1-14 0a11 11 0 0 1 20-5', {
      stroke: '#6fe0ff',
      width: 2.4,
    });
  },
  f(pen) {
    box(pen, rectAround(ORIGIN, 54), 4, { stroke: '#8a5ad0', width: 5 });
    shape(pen, 'M-27-27L27 27M27-27L-27 27M0-27L27 0L0 27L-27 0z', {
      stroke: '#b99af0',
      width: 3.4,
    });
  },
  l(pen) {
    glow(pen, ORIGIN, 40, '#fff27a', 1);
    for (const corner of range(4))
      disc(pen, vec.fromAngle((corner + 0.5) * (TAU / 4), 32), 5, outlined('#fff9c8', 1.5));
  },
  '#'(pen) {
    box(pen, rectAround(ORIGIN, 52), 6, lit(pen, '#e8dccb', 50, 2));
    star(pen, ORIGIN, 21, lit(pen, '#fffaf0', 30, 1.5), { points: 14, waist: 0.88 });
    disc(pen, ORIGIN, 11, { stroke: '#cdbfa8', width: 2 });
  },
};

export function drawCypress(pen: Pen, leaf: string): void {
  for (const tier of range(3))
    star(
      pen,
      xy(-1.5 * tier, -2 * tier),
      30 - 8 * tier,
      lit(pen, lighten(leaf, 0.12 * tier), 34, 1.4),
      { points: 9 - tier, waist: 0.74 },
    );
}

export function drawUrn(pen: Pen): void {
  mirrored(pen, () => arc(pen, xy(17, -6), 8, [-1.6, 1.4], { stroke: '#8a3f1f', width: 4 }));
  shape(
    pen,
    'M-10-22H10L8-15Q26-6 18 14Q14 24 0 24T-18 14Q-26-6-8-15z',
    lit(pen, '#e0703a', 36, 2),
  );
  shape(pen, 'M-19 2l6-5 6 5 7-5 7 5 6-5 6 5', { stroke: '#fff0d0', width: 2.6 });
  oval(pen, xy(0, -22), 11, 4, outlined('#5a2410', 1.5));
}

export function drawGate(pen: Pen, shut: number): void {
  box(pen, rectAround(ORIGIN, 56), 8, { stroke: '#14705f', width: 3, dash: [5, 6] });
  for (const bar of range(4))
    line(pen, [xy(13 * bar - 19.5, 22), xy(13 * bar - 19.5, 20 - 42 * shut)], '#1fa58f', 7);
}

export function drawSurround(pen: Pen, area: Rect, board: Rect, season: string): void {
  const { wall, leaf } = seasonOf(season);
  box(pen, area, 0, downward(pen, area, [lighten(wall, 0.25), darken(wall, 0.2)]));
  for (const tile of divide(area, Math.ceil(area.width / 26), Math.ceil(area.height / 20), 0))
    arc(pen, centreOf(tile), 13, [0, PI], { stroke: darken(wall, 0.3), width: 1.3 });
  sprinkle(area, 46, (spot, roll) => {
    if (contains(inset(board, -26), spot) || spot.y < 60) return;
    for (const sprig of range(5))
      sphere(pen, vec.add(spot, vec.fromAngle(1.3 * sprig + roll, 9)), 8, leaf);
    star(pen, spot, 6, roll > 0.5 ? '#ff6fb0' : '#ffffff', { waist: 0.6 });
  });
  box(pen, shifted(inset(board, -9), 3, 5), 16, '#2a104050');
  box(pen, inset(board, -7), 14, outlined('#fff4e0', 2));
}

export function drawGround(
  stage: Stage<State, Move>,
  pen: Pen,
  grid: Grid,
  atCell: (cell: number, paint: () => void) => void,
): void {
  const { state, tweens } = stage;
  const { paving, leaf } = seasonOf(state.season);
  const cells = range(state.ground.length);
  for (const cell of cells) {
    const isOdd = (cell + Math.floor(cell / state.size) * (1 + (state.size % 2))) % 2 === 1;
    box(pen, grid.cell(cell), 0, {
      fill: isOdd ? paving : lighten(paving, 0.35),
      stroke: darken(paving, 0.14),
      width: 1,
    });
    atCell(cell, () => FLOORS[state.ground.charAt(cell)]?.(pen));
  }
  for (const cell of cells) {
    const darkness = tweens.value(`shade ${cell}`, Number(isShaded(state, state, cell)), {
      durationMs: 220,
    });
    if (darkness > 0) box(pen, grid.cell(cell), 0, fade('#33227f', 0.62 * darkness));
  }
  for (const cell of cells) {
    const ground = state.ground.charAt(cell);
    atCell(cell, () => {
      if (ground === 'T') drawCypress(pen, leaf);
      else if (ground === 'g')
        drawGate(pen, tweens.value(`gate ${cell}`, Number(!isGateOpen(state, state))));
      else SIGNS[ground]?.(pen);
    });
  }
}
