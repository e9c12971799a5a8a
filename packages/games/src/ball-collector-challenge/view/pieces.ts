/** What falls through a vessel, and the pins that hold it back. */
import { at, vec, type Vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  darken,
  disc,
  glow,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  sphere,
  star,
  xy,
} from '@playloft/engine/stage';
import { cardsOf } from '../../kits/arcade/view/cards';
import { drawEye, drawLimb, INK, lit } from '../../kits/arcade/view/toon';
import { HEART } from '../../kits/gauges/view/gauges';
import { BALL_RADIUS, radiusOf } from '../balls';
import type { Colour, Kind } from '../plan';
import type { Pattern } from '../state';
import type { Rod, Station } from '../vessel';

type Pin = Pick<Station, 'kind' | 'rods'>;

export const PALETTE = { brass: '#ffc21f', steel: '#b9c4dc', flap: '#ff6fb1', grey: '#c3c1d6' };
export const TINTS: Record<Colour, readonly string[]> = {
  bright: ['#ff4d6d', '#ffd23f', '#3ddc97', '#38b6ff', '#ff8a2b'],
  red: ['#ff3b55', '#ff5f5a'],
  blue: ['#1f9dff', '#45bcff'],
};
const RING = { radius: 9.5, reach: 14, belowFork: 25 };

export const tintOf = (colour: Colour, id: number): string =>
  at(TINTS[colour], id % TINTS[colour].length);

export function handleOf({ kind, rods }: Pin): Vec {
  const { from, to } = at(rods, 0);
  if (kind === 'fork') return xy(from.x, from.y + RING.belowFork);
  return xy(from.x + Math.sign(from.x - to.x) * RING.reach, from.y);
}

/** Red things wear a heart and blue ones a ring, so that colour is not their only sign. */
export function drawEmblem(pen: Pen, colour: Colour, scale: number): void {
  placed(pen, { scale }, () => {
    if (colour === 'red') shape(pen, HEART, '#ffffff');
    if (colour === 'blue') disc(pen, ORIGIN, 7, { stroke: '#ffffff', width: 4 });
  });
}

function drawBomb(pen: Pen): void {
  const radius = radiusOf('bomb');
  glow(pen, ORIGIN, radius * 1.8, '#ff3b55', 1);
  shape(pen, 'M6-11Q8-18 14-16', { stroke: '#f0d9a8', width: 2 });
  star(pen, xy(14, -16), 5, '#ffd23f', { points: 6 });
  disc(pen, ORIGIN, radius, { stroke: '#ff5a6b', width: 2 });
  sphere(pen, ORIGIN, radius - 0.5, '#3f3a5c');
  for (const x of [-4.4, 4.4]) drawEye(pen, xy(x, 1), 3, xy(0, 0.6));
  shape(pen, 'M-8-5L-2-2M8-5L2-2', { stroke: '#ff5a6b', width: 2 });
}

function drawKey(pen: Pen): void {
  disc(pen, ORIGIN, radiusOf('key') + 1, { fill: '#fff6c440', stroke: '#fff6c4b0', width: 1 });
  const outline = 'M-1 1L8-8M4-4l3 3M7-7l3 3M0 4a4 4 0 1 1-8 0a4 4 0 1 1 8 0';
  shape(pen, outline, { stroke: darken(PALETTE.brass, 0.68), width: 5 });
  shape(pen, outline, { stroke: PALETTE.brass, width: 3 });
}

const PATTERNS: Record<Pattern, (pen: Pen, tint: string) => void> = {
  candy() {},
  marbles: (pen) => shape(pen, 'M-4.5 2.5Q-1-4 4.5-2.5Q1 4-4.5 2.5z', '#ffffffd0'),
  pearls: (pen, tint) => sphere(pen, ORIGIN, BALL_RADIUS - 0.5, lighten(tint, 0.6)),
  planets: (pen, tint) =>
    shape(pen, 'M-5.5 2Q1 2 5.5-2.5', { stroke: lighten(tint, 0.85), width: 1.6 }),
};

export const drawPatternCard = cardsOf(PATTERNS, (pen, pattern) =>
  [xy(-20, 17), xy(20, 17), xy(0, -17)].forEach((spot, id) =>
    placed(pen, { ...spot, scale: 3.5 }, () => drawBall(pen, 'bright', id, pattern)),
  ),
);

export function drawBall(pen: Pen, kind: Kind, id: number, pattern: Pattern = 'candy'): void {
  if (kind === 'bomb') return drawBomb(pen);
  if (kind === 'key') return drawKey(pen);
  if (kind === 'grey')
    return disc(pen, ORIGIN, BALL_RADIUS - 0.7, {
      fill: '#8583a0',
      stroke: PALETTE.grey,
      width: 1.3,
    });
  disc(pen, ORIGIN, BALL_RADIUS - 0.1, lit(pen, tintOf(kind, id), BALL_RADIUS, 0.4));
  if (kind !== 'bright') return drawEmblem(pen, kind, 0.3);
  PATTERNS[pattern](pen, tintOf(kind, id));
  oval(pen, xy(-1.8, -2.3), 1.6, 1.2, '#ffffffd0');
}

function drawRing(pen: Pen, centre: Vec, color: string): void {
  disc(pen, centre, RING.radius, { stroke: darken(color, 0.68), width: 7 });
  disc(pen, centre, RING.radius, { stroke: color, width: 4.8 });
  arc(pen, centre, RING.radius, [3.4, 4.8], { stroke: '#fffbe6', width: 1.5 });
}

export function drawPadlock(pen: Pen): void {
  shape(pen, 'M-6-3v-5a6 6 0 0 1 12 0v5', { stroke: INK, width: 5.5 });
  shape(pen, 'M-6-3v-5a6 6 0 0 1 12 0v5', { stroke: PALETTE.steel, width: 3.2 });
  box(pen, rect(-11, -5, 22, 18), 4, lit(pen, PALETTE.brass, 12, 1.4));
  shape(pen, 'M-1.4 4a2.8 2.8 0 1 1 2.8 0l1 5h-4.8z', INK);
}

/** A fork's pin is a short one, under its flap. */
export function drawPin(pen: Pen, pin: Pin, look: 'plain' | 'keen' | 'locked'): void {
  const { from, to } = at(pin.rods, 0);
  const handle = handleOf(pin);
  const metal =
    look === 'locked' ? PALETTE.steel : pin.kind === 'fork' ? PALETTE.flap : PALETTE.brass;
  const color = look === 'keen' ? lighten(metal, 0.5) : metal;
  const tip = pin.kind === 'fork' ? from : to;
  const shaft = [vec.mix(handle, tip, RING.radius / vec.distance(handle, tip)), tip];
  drawLimb(pen, shaft, color, 6);
  line(
    pen,
    shaft.map(({ x, y }) => xy(x, y - 1.2)),
    '#fffbe6',
    1.3,
  );
  if (look === 'locked') placed(pen, handle, () => drawPadlock(pen));
  else drawRing(pen, handle, color);
}

/** The arrow on it points the way that it steers. */
export function drawFlap(pen: Pen, { from, to }: Rod): void {
  drawLimb(pen, [from, vec.mix(from, to, 0.92)], PALETTE.flap, 6.5);
  const angle = vec.angleOf(vec.subtract(from, to));
  for (const share of [0.35, 0.65]) {
    placed(pen, { ...vec.mix(from, to, share), angle }, () =>
      shape(pen, 'M-2-2L2 0L-2 2', { stroke: '#ffffff', width: 1.5 }),
    );
  }
  sphere(pen, from, 5.5, PALETTE.steel);
}

export function drawRock(pen: Pen): void {
  const outline = 'M-27 2l6-7 15 1 9-1 16 0 8 7-3 13-13 5-12-2-11 2-12-6z';
  shape(pen, outline, lit(pen, '#b08a6a', 22, 1.6));
  shape(pen, 'M-4-4l4 7-5 6 4 9M0 3l10 3 4 7M-5 9l-11-2', { stroke: '#4b3022', width: 1.5 });
}
