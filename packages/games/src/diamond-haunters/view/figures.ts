/** The explorer, the ghosts and the treasure, each drawn round the middle of a 40-unit tile. */
import { at, PI, range, vec, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  glow,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  rect,
  rectAround,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { drawEye, drawLimb, INK, lit, mirrored, outlined } from '../../kits/arcade/view/toon';
import type { ExplorerId } from '../explorers';
import type { Habit } from '../levels';
import type { Item } from '../maze';

export const TILE = 40;
export const PALETTE = {
  night: '#080a1e',
  lamp: '#ffd97a',
  diamond: '#5ee7ff',
  coat: '#ffc21f',
  fright: '#5a6cf0',
  wood: '#8a5433',
};
const LOCK_COLORS = ['#ffc928', '#ff6fb5', '#7dff9a'];
const GHOSTS: Record<Habit, { color: string; trim: string }> = {
  drifter: { color: '#eef3ff', trim: 'M-2 4a2.4 3 0 1 0 4.8 0a2.4 3 0 1 0-4.8 0' },
  hunter: {
    color: '#ff7a7a',
    trim: 'M-10-12L-2-8-10-10zM10-12L2-8 10-10zM-6 3H6L4 8 2 5H-2L-4 8z',
  },
  trickster: { color: '#9dff8a', trim: 'M-7 2Q0 6 8 0Q3 12-7 2zM-13-17H13V-19H7V-29H-7V-19H-13z' },
  wraith: { color: '#b58cff', trim: 'M-4 9Q0-2 4 9zM-12-13L-15-25-6-18zM12-13L15-25 6-18z' },
  queen: { color: '#d9fff5', trim: 'M-10-11L-2-8-10-9zM10-11L2-8 10-9zM-4 4Q0 2 4 4Q0 8-4 4z' },
  shy: { color: '#ffc4ec', trim: 'M-2 5Q0 7 2 5zM6-17L1-23 1-14zM6-17L14-19 10-11z' },
};

export function drawGem(pen: Pen): void {
  shape(pen, 'M-7-9H7L12-3 0 11-12-3z', outlined(PALETTE.diamond, 1.4));
  shape(pen, 'M-7-9H0L-4-3H-12zM-4-3H4L0 11z', '#d9fbff');
  shape(pen, 'M4-3H12L0 11z', '#22a6e0');
  star(pen, { x: -6, y: -8 }, 5, '#ffffff', { points: 4, waist: 0.25 });
}

/** Each lock has its own number of points, as well as its own colour. */
function drawWard(pen: Pen, centre: Vec, lock: number): void {
  star(pen, centre, 8.5, outlined(at(LOCK_COLORS, lock), 1.3), { points: 3 + lock, waist: 0.62 });
  disc(pen, centre, 2.2, INK);
}

export function drawItem(pen: Pen, { kind, lock }: Pick<Item, 'kind' | 'lock'>): void {
  if (kind === 'gem') return drawGem(pen);
  if (kind === 'key') {
    drawLimb(
      pen,
      [
        { x: -4, y: 0 },
        { x: 12, y: 0 },
        { x: 12, y: 6 },
      ],
      at(LOCK_COLORS, lock),
      3.6,
    );
    return drawWard(pen, { x: -7, y: 0 }, lock);
  }
  shape(pen, 'M-3-11H3V-5Q10-2 9 5T0 11-9 5-3-5z', lit(pen, '#ff9a2b', 11, 1.3));
  box(pen, rect(-4, -14, 8, 4), 1.5, outlined('#d9b48a', 1));
  oval(pen, { x: -4, y: 2 }, 1.5, 3, '#ffffffb0');
}

export function drawDoor(pen: Pen, lock: number): void {
  shape(pen, 'M-18 18V-10Q0-32 18-10V18z', lit(pen, PALETTE.wood, 24, 2));
  shape(pen, 'M-9-17V17M0-20V17M9-17V17', { stroke: darken(PALETTE.wood, 0.4), width: 1 });
  shape(pen, 'M-17-7H17M-17 10H17', { stroke: at(LOCK_COLORS, lock), width: 2.5 });
  drawWard(pen, { x: 0, y: 1 }, lock);
}

export function drawStairs(pen: Pen, open: boolean): void {
  box(pen, rectAround(ORIGIN, 33), 4, outlined('#8d8aa8', 1.5));
  for (const step of range(4))
    box(
      pen,
      rect(-13, -13 + 6.5 * step, 26, 6),
      1,
      darken(open ? '#b8ffd0' : '#6b6788', 0.7 - 0.2 * step),
    );
  if (!open) shape(pen, 'M-8-14V14M0-14V14M8-14V14M-14 0H14', { stroke: INK, width: 2.6 });
}

export interface Haunting {
  gaze: Vec;
  timeMs: number;
  frightened?: boolean;
  hiding?: boolean;
}

export function drawGhost(
  pen: Pen,
  habit: Habit,
  { gaze, timeMs, frightened, hiding }: Haunting,
): void {
  const color = frightened ? PALETTE.fright : GHOSTS[habit].color;
  const sheet = lit(pen, color, 24, 1.2);
  const dome = range(13).map((step) =>
    vec.add({ x: 0, y: -5 }, vec.fromAngle(PI + (step * PI) / 12, 14)),
  );
  const hem = range(19).map((step) => ({
    x: 15 - (step * 30) / 18,
    y: 13 + 2.4 * Math.sin(step * 1.05 + timeMs / 130),
  }));
  if (!hiding) mirrored(pen, () => shape(pen, 'M12-3Q22-8 21-1Q19 5 13 6', sheet));
  polygon(pen, [...dome, ...hem], sheet);
  for (const x of [-5.5, 5.5]) {
    if (hiding) oval(pen, { x, y: -4 }, 5, 4.5, sheet);
    else drawEye(pen, { x, y: -5 }, frightened ? 4.6 : 3.9, gaze);
  }
  if (frightened) shape(pen, 'M-7 6l3-2 3 2 3-2 3 2 2-2', { stroke: '#ffffff', width: 1.4 });
  else shape(pen, GHOSTS[habit].trim, { fill: INK, stroke: INK, width: 1 });
}

const OUTFITS: Record<ExplorerId, { coat: string; skin: string; hair: string }> = {
  wren: { coat: PALETTE.coat, skin: '#ffd2a8', hair: '#6b3a1f' },
  scoot: { coat: '#ff5a4a', skin: '#b9794e', hair: '#2b1d33' },
  lumen: { coat: '#3dd6a0', skin: '#f5cb9a', hair: '#f4f1ea' },
  bruno: { coat: '#4f9dff', skin: '#e0a070', hair: '#d9542b' },
};

/** Faces right. `stride` swings between -1 and 1. */
export function drawExplorer(pen: Pen, stride: number, gaze: Vec, who: ExplorerId = 'wren'): void {
  const outfit = OUTFITS[who];
  const coat = lit(pen, outfit.coat, 18, 1.2);
  for (const side of [-1, 1])
    oval(pen, { x: 3 * side + 3.5 * stride * side, y: 14.5 }, 4.2, 3, outlined('#e0453a', 1));
  shape(pen, 'M-6-3H6L10 12Q0 15-10 12z', coat);
  shape(pen, 'M-12-9Q-15-19-8-22Q10-27 12-10Q12 1 0 1T-12-9z', coat);
  oval(pen, { x: 2, y: -9 }, 8.4, 7.6, outlined(outfit.skin, 0.8));
  shape(pen, 'M-6-11Q-2-20 9-14Q1-15-6-11z', outfit.hair);
  for (const x of [-0.8, 6]) drawEye(pen, { x, y: -9.5 }, 2.5, gaze);
  shape(pen, 'M1-4.6Q3-3.4 5-4.8', { stroke: INK, width: 0.8 });
  drawLimb(
    pen,
    [
      { x: 3, y: 3 },
      { x: 14, y: -1 },
    ],
    outfit.coat,
    3.6,
  );
  placed(pen, { x: 15, y: -1, angle: 0.25 * stride }, () => {
    glow(pen, { x: 0, y: 7 }, 17, PALETTE.lamp, 0.9);
    shape(pen, 'M-3 3H3L4.5 12H-4.5z', { fill: '#fff8d0', stroke: INK, width: 1.2 });
    shape(pen, 'M-4 3L0-1 4 3z', outlined('#59527a', 1));
  });
}

export const drawExplorerCard = cardsOf(OUTFITS, (pen, who) =>
  placed(pen, { x: -6, y: 6, scale: 2 }, () => drawExplorer(pen, 0.5, xy(1, 0), who)),
);
