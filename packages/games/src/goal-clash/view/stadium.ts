/** The ground at night: floodlights, a full stand, the pitch and the goal. */
import { at, createRng, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  fade,
  finish,
  glow,
  inset,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  rect,
  shape,
  type Size,
  text,
  wholeOf,
} from '@playloft/engine/stage';
import type { Point } from '../../kits/swipe/space';
import type { Lens } from '../../kits/swipe/view/lens';
import { GOAL } from '../shot';

export const PALETTE = {
  night: '#0b1440',
  grass: '#2fb457',
  mown: '#28a04d',
  chalk: '#f2fff4',
  gold: '#ffd23f',
  good: '#4be38a',
  bad: '#ff5468',
};
export const SKINS = ['#ffd2a8', '#e8a877', '#b9784a', '#7d4a2b'];

const HOARDING_Z = 15;
const HOARDINGS = [
  ['GOAL CLASH', '#1d4ed8'],
  ['FIZZ POP', '#d92b5a'],
  ['BIG BOOTS', '#0f8f8a'],
] as const;
const SUPPORTERS = ['#e63950', '#f5f5ff', '#e63950', '#ffd23f', '#3b82f6'];
const SEAT = { width: 9, height: 10 };
const NET_MESH_METRES = 0.24;

function onGrass(x: number, z: number): Point {
  return { x, y: 0, z };
}

export function standFoot(lens: Lens): number {
  return lens.project({ x: 0, y: 0.8, z: HOARDING_Z }).y;
}

export function drawCrowd(pen: Pen, width: number, top: number, foot: number): void {
  const rng = createRng(5);
  for (let y = top; y < foot + SEAT.height; y += SEAT.height) {
    const gloom = 0.72 - (0.3 * (y - top)) / (foot - top);
    for (let x = rng.range(-16, -8); x < width + 12; x += SEAT.width) {
      const shirt = darken(rng.pick(SUPPORTERS), gloom);
      placed(pen, { x, y: y + rng.range(-1.5, 1.5) }, () => {
        if (rng.chance(0.2)) shape(pen, 'M-3 3l-2-7M3 3l2-7', { stroke: shirt, width: 1.8 });
        box(pen, rect(-3.8, 2, 7.6, 10), 3, shirt);
        disc(pen, ORIGIN, 2.6, darken(rng.pick(SKINS), gloom));
      });
    }
  }
}

export function drawFloodlights(pen: Pen, { width }: Size, roof: number): void {
  box(pen, rect(-10, roof - 8, width + 20, 13), 0, '#070c2b');
  for (const side of [-1, 1]) {
    placed(pen, { x: width * (0.5 + 0.37 * side), y: roof - 12, scale: { x: side, y: 1 } }, () => {
      const beam = downward(pen, rect(0, 0, 0, 330), ['#dff4ff45', '#dff4ff00']);
      shape(pen, 'M-24 0L-230 330H90L24 0z', beam);
      box(pen, rect(-27, -13, 54, 26), 5, '#26305f');
      for (const lamp of range(8))
        disc(pen, { x: (lamp % 4) * 12 - 18, y: lamp < 4 ? -6 : 6 }, 4.6, '#ffffff');
      glow(pen, ORIGIN, 85, '#d5efff', 0.75);
    });
  }
}

export function drawSky(pen: Pen, size: Size): void {
  box(
    pen,
    inset(wholeOf(size), -10),
    0,
    downward(pen, rect(0, 0, 0, 200), [PALETTE.night, '#1b2f7a']),
  );
}

export function drawPitch(pen: Pen, lens: Lens): void {
  const across = (z: number): Vec[] => [onGrass(-30, z), onGrass(30, z)].map(lens.project);
  for (const band of range(13)) {
    const z = HOARDING_Z - band * 1.5;
    polygon(
      pen,
      [...across(z), ...across(-5).reverse()],
      darken(band % 2 ? PALETTE.grass : PALETTE.mown, Math.max(0, 0.2 - band * 0.04)),
    );
  }
  const rng = createRng(2);
  for (const blade of range(420)) {
    lens.at(pen, onGrass(rng.range(-4.5, 4.5), rng.range(-1.5, 8)), () => {
      shape(pen, 'M-.02 0l-.015-.04M.01 0l.015-.05', {
        stroke: blade % 2 ? '#7be08a70' : '#14702f50',
        width: 0.012,
      });
    });
  }
  const chalk = fade(PALETTE.chalk, 0.85);
  line(pen, across(GOAL.z), chalk, 2);
  line(pen, across(5.5), chalk, 2.8);
  lens.at(pen, onGrass(0, 0), () => oval(pen, ORIGIN, 0.28, 0.09, chalk));
  lens.at(pen, onGrass(0, HOARDING_Z), () => {
    for (const panel of range(9)) {
      const [words, color] = at(HOARDINGS, (panel + 2) % HOARDINGS.length);
      placed(pen, { x: (panel - 4) * 3.6, y: -0.42, scale: 0.03 }, () => {
        box(pen, rect(-60, -14, 120, 28), 0, {
          fill: darken(color, 0.3),
          stroke: PALETTE.night,
          width: 2,
        });
        text(pen, words, ORIGIN, { size: 15, weight: 700, color: '#ffffff90' });
      });
    }
  });
}

/** `bulge` pushes the back of the net out around a point. */
export function drawNet(pen: Pen, lens: Lens, bulge?: { at: Vec; metres: number }): void {
  const { halfWidth, height, depth, z } = GOAL;
  const columns = Math.round((2 * halfWidth) / NET_MESH_METRES);
  const rows = Math.round(height / NET_MESH_METRES);
  const knot = (column: number, row: number, back = 1): Vec => {
    const x = halfWidth * ((2 * column) / columns - 1);
    const y = (height * row) / rows;
    const push = bulge
      ? back * bulge.metres * Math.exp(-((x - bulge.at.x) ** 2 + (y - bulge.at.y) ** 2))
      : 0;
    return lens.project({ x, y: y * (1 - 0.06 * back) + 0.25 * push, z: z + depth * back + push });
  };
  const trace = (points: Vec[]): void => {
    points.forEach(({ x, y }, index) => (index === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)));
  };
  polygon(
    pen,
    [knot(0, 0, 0), knot(0, rows, 0), knot(columns, rows, 0), knot(columns, 0, 0)],
    fade(PALETTE.night, 0.55),
  );
  pen.beginPath();
  for (const column of range(columns + 1))
    trace([...range(rows + 1).map((row) => knot(column, row)), knot(column, rows, 0)]);
  for (const row of range(rows + 1))
    trace([
      knot(0, row, 0),
      ...range(columns + 1).map((column) => knot(column, row)),
      knot(columns, row, 0),
    ]);
  finish(pen, { stroke: '#ffffff50', width: 0.8 });
}

export function drawPosts(pen: Pen, lens: Lens): void {
  const { halfWidth, height, z } = GOAL;
  const frame = `M${-halfWidth} 0v${-height}H${halfWidth}V0`;
  lens.at(pen, onGrass(0, z), () => {
    shape(pen, frame, { stroke: '#9fb2d6', width: 0.17 });
    placed(pen, { x: -0.015, y: -0.02 }, () =>
      shape(pen, frame, { stroke: '#ffffff', width: 0.11 }),
    );
  });
}
