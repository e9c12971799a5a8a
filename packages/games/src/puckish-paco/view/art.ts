/** The table and its pieces, in table units, and the polar night around them. */
import { createRng, range, TAU, type Vec, vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  clipped,
  darken,
  disc,
  downward,
  fade,
  glow,
  inset,
  lighten,
  line,
  linear,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  radial,
  rect,
  rectAround,
  shadow,
  shape,
  type Size,
  sphere,
  star,
  wholeOf,
} from '@playloft/engine/stage';
import type { Rink } from '../ladder';
import {
  CORNER_RADIUS,
  DRIFT_RADIUS,
  endOf,
  HALF_LENGTH,
  HALF_WIDTH,
  MALLET_RADIUS,
  PUCK_RADIUS,
  type Seat,
  SEATS,
} from '../table';

export const PALETTE = {
  night: '#0d2259',
  ice: '#c9f3ff',
  rail: '#1f8fe0',
  puck: '#1b2350',
  gold: '#ffd23f',
};
export const TEAM_COLORS: Record<Seat, string> = { 0: '#ff4d5e', 1: '#8b5cf6' };

export const RAIL_WIDTH = 11;
const SURFACE = rectAround(ORIGIN, 2 * HALF_WIDTH, 2 * HALF_LENGTH);

export function drawSnowflake(pen: Pen, color: string): void {
  for (const arm of range(6)) {
    placed(pen, { angle: (arm * TAU) / 6 }, () => {
      shape(pen, 'M0 0v-22M-6-18l6 6 6-6', { stroke: color, width: 2.6 });
    });
  }
}

export function drawPolarNight(pen: Pen, size: Size): void {
  const { width, height } = size;
  const sky = inset(wholeOf(size), -10);
  const rng = createRng(9);
  box(pen, sky, 0, downward(pen, sky, [PALETTE.night, [0.5, '#1665b0'], '#5fdcf0']));
  for (let x = -10; x < width + 10; x += 3) {
    const hem = height * (0.33 + 0.08 * Math.sin(x / 70) + 0.04 * Math.sin(x / 29));
    const curtain = rect(x, hem - height * 0.3, 3, height * 0.3);
    box(
      pen,
      curtain,
      0,
      downward(pen, curtain, [
        '#9b6bff00',
        [0.85, fade('#4dffc3', rng.range(0.3, 0.42))],
        '#4dffc300',
      ]),
    );
  }
  for (let stars = 0; stars < 60; stars += 1) {
    disc(
      pen,
      { x: rng.range(0, width), y: rng.range(0, height * 0.6) },
      rng.range(0.5, 1.4),
      '#ffffffb0',
    );
  }
  const shore = height * 0.8;
  for (let x = 0; x < width + 60; x += rng.range(55, 95)) {
    const tip = { x, y: shore - height * rng.range(0.1, 0.24) };
    const foot = (offset: number): Vec => ({ x: x + offset, y: shore + 4 });
    polygon(pen, [foot(-70), tip, foot(70)], '#6db9ea');
    polygon(pen, [foot(-70), tip, foot(12)], '#d9f4ff');
  }
  const snow = rect(-10, shore, width + 20, height - shore + 10);
  box(pen, snow, 0, downward(pen, snow, ['#f2fcff', '#a9e2f7']));
}

function drawMarkings(pen: Pen, { goalWidth }: Rink): void {
  const blue = fade(PALETTE.rail, 0.5);
  line(
    pen,
    [
      { x: -HALF_WIDTH, y: 0 },
      { x: HALF_WIDTH, y: 0 },
    ],
    blue,
    3,
  );
  disc(pen, ORIGIN, 34, { fill: '#e4faff', stroke: blue, width: 3 });
  drawSnowflake(pen, '#93d3f5');
  for (const seat of SEATS) {
    const color = TEAM_COLORS[seat];
    const mouth = { x: 0, y: endOf(seat) * (HALF_LENGTH + 8) };
    disc(pen, mouth, goalWidth / 2 + 2, {
      fill: fade(color, 0.14),
      stroke: fade(color, 0.7),
      width: 2.5,
    });
    for (const x of [-60, 60]) {
      const spot = { x, y: endOf(seat) * 82 };
      disc(pen, spot, 15, { stroke: fade(color, 0.3), width: 1.6 });
      disc(pen, spot, 3.5, fade(color, 0.4));
    }
  }
}

function drawIce(pen: Pen, rink: Rink): void {
  const rng = createRng(3);
  box(pen, SURFACE, 0, radial(pen, ORIGIN, 190, ['#ffffff', [0.6, PALETTE.ice], '#8fdcf7']));
  for (let scuffs = 0; scuffs < 36; scuffs += 1) {
    const from = rng.range(0, TAU);
    const centre = { x: rng.range(-110, 110), y: rng.range(-160, 160) };
    arc(pen, centre, rng.range(25, 70), [from, from + 0.7], {
      stroke: scuffs % 2 ? '#ffffffb0' : '#5db8e030',
      width: 0.7,
    });
  }
  drawMarkings(pen, rink);
  shape(pen, 'M-100-40L20-155H62L-100 2zM-100 16L76-155H88L-100 28z', '#ffffff38');
  for (const drift of rink.drifts ?? []) {
    const heaps = range(9).map((index) =>
      vec.add(drift, vec.fromAngle(index * 0.7, DRIFT_RADIUS * rng.range(0.5, 0.66))),
    );
    for (const heap of heaps) disc(pen, vec.add(heap, { x: 1.5, y: 2 }), 14, '#8cc4ec');
    for (const heap of [drift, ...heaps]) disc(pen, heap, 13.5, '#ffffff');
    for (const heap of heaps)
      arc(pen, vec.mix(heap, drift, 0.3), 5, [0.2, 1.7], { stroke: '#c5e4f8', width: 1.4 });
  }
  box(pen, SURFACE, CORNER_RADIUS, { stroke: fade(PALETTE.night, 0.16), width: 8 });
}

function drawGoal(pen: Pen, seat: Seat, goalWidth: number): void {
  const mouth = rect(-goalWidth / 2, HALF_LENGTH - 0.5, goalWidth, RAIL_WIDTH + 3);
  placed(pen, { scale: endOf(seat) }, () => {
    box(pen, mouth, [0, 0, 7, 7], { fill: PALETTE.night, stroke: TEAM_COLORS[seat], width: 3 });
    clipped(pen, inset(mouth, 1.5), 2, () => {
      for (let x = mouth.x - 14; x < goalWidth / 2; x += 6) {
        placed(pen, { x, y: mouth.y }, () =>
          shape(pen, 'M0 0l14 14M14 0L0 14', { stroke: '#ffffff55', width: 0.7 }),
        );
      }
    });
    for (const side of [-1, 1])
      sphere(pen, { x: side * (goalWidth / 2 + 2), y: HALF_LENGTH + 3 }, 4.6, PALETTE.gold);
  });
}

export function drawTable(pen: Pen, rink: Rink): void {
  const outer = inset(SURFACE, -RAIL_WIDTH);
  const radius = CORNER_RADIUS + RAIL_WIDTH;
  const enamel = linear(pen, outer, { x: HALF_WIDTH, y: HALF_LENGTH }, [
    lighten(PALETTE.rail, 0.3),
    darken(PALETTE.rail, 0.15),
  ]);
  box(pen, inset(outer, -5), radius + 5, fade(PALETTE.night, 0.25));
  box(pen, outer, radius, { fill: enamel, stroke: PALETTE.night, width: 2.5 });
  box(pen, inset(outer, 4), radius - 4, { stroke: '#ffffff80', width: 1.6 });
  clipped(pen, SURFACE, CORNER_RADIUS, () => drawIce(pen, rink));
  box(pen, SURFACE, CORNER_RADIUS, { stroke: '#ffffff', width: 2 });
  for (const seat of SEATS) drawGoal(pen, seat, rink.goalWidth);
}

export function drawPuck(pen: Pen): void {
  shadow(pen, { x: 1.5, y: 3 }, 13, 13, 0.3);
  disc(pen, { x: 0, y: 1.6 }, PUCK_RADIUS, darken(PALETTE.puck, 0.5));
  disc(pen, ORIGIN, PUCK_RADIUS, lighten(PALETTE.puck, 0.1));
  disc(pen, ORIGIN, 6.6, { stroke: PALETTE.gold, width: 1.4 });
  star(pen, ORIGIN, 4.2, PALETTE.gold);
  arc(pen, ORIGIN, 8.7, [3.4, 4.6], { stroke: '#ffffff90', width: 1.1 });
}

export function drawMallet(pen: Pen, color: string): void {
  shadow(pen, { x: 3, y: 5 }, 22, 22, 0.35);
  disc(pen, { x: 0, y: 2.5 }, MALLET_RADIUS, darken(color, 0.5));
  sphere(pen, ORIGIN, MALLET_RADIUS, color);
  disc(pen, ORIGIN, MALLET_RADIUS - 3.4, {
    fill: darken(color, 0.25),
    stroke: lighten(color, 0.5),
    width: 1,
  });
}

export function drawBumper(pen: Pen, radius: number, lit: number): void {
  shadow(pen, { x: 2, y: 3 }, radius * 1.35, radius * 1.35, 0.35);
  if (lit > 0) glow(pen, ORIGIN, radius * 2.6, PALETTE.gold, lit);
  disc(pen, ORIGIN, radius, { fill: '#ffffff', stroke: '#d9730d', width: 1.4 });
  disc(pen, ORIGIN, radius * 0.84, {
    stroke: '#ff9a1f',
    width: radius * 0.2,
    dash: [0.1, radius * 0.44],
  });
  sphere(pen, ORIGIN, radius * 0.62, '#ffb020');
  star(pen, ORIGIN, radius * 0.4, '#ffffff');
}

export function drawWhirl(pen: Pen, angle: number): void {
  for (const arm of range(5)) {
    placed(pen, { angle: angle + (arm * TAU) / 5 }, () => {
      shape(pen, 'M6 0C26-4 44-16 40-46 58-14 34 10 6 0z', fade(PALETTE.rail, 0.4));
      disc(pen, { x: 54, y: 0 }, 2, '#ffffff');
    });
  }
}
