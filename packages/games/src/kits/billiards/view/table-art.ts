/** The hall, the table and the cue. The table and the cue are drawn in centimetres. */
import { createRng, range, type Vec } from '@playloft/engine/rules';
import {
  box,
  centreOf,
  darken,
  disc,
  downward,
  fade,
  glow,
  inset,
  lighten,
  line,
  linear,
  lookIn,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  radial,
  rect,
  rectAround,
  type Size,
  star,
  wholeOf,
} from '@playloft/engine/stage';
import { drawWornCloth } from '../../looks/view/worn';
import { CUSHION_DEPTH, HALF_LENGTH, HALF_WIDTH, RAILS, TABLE } from '../table';
import { RAIL_WIDTH } from './layout';

export const PALETTE = {
  wood: '#8a3f1f',
  brass: '#f0c060',
  ivory: '#fff8e6',
  hole: '#0a0714',
};

const BED = rectAround(ORIGIN, 2 * HALF_LENGTH, 2 * HALF_WIDTH);
export const CUE_LENGTH = 118;

export function drawHall(pen: Pen, size: Size, carpet: string): void {
  const floor = inset(wholeOf(size), -10);
  const reach = Math.max(size.width, size.height) * 0.7;
  box(
    pen,
    floor,
    0,
    radial(pen, centreOf(floor), reach, [lighten(carpet, 0.2), darken(carpet, 0.35)]),
  );
  for (let y = 0; y < size.height + 24; y += 24) {
    for (let x = (y / 24) % 2 ? 0 : 18; x < size.width + 36; x += 36) {
      star(pen, { x, y }, 9, fade('#a48bff', 0.08), { points: 4, waist: 0.45 });
    }
  }
}

function drawFrame(pen: Pen): void {
  const { wood } = PALETTE;
  const frame = inset(BED, -RAIL_WIDTH);
  for (const spread of [4, 2.5, 1])
    box(pen, inset(frame, -spread), 11 + spread, fade('#05020f', 0.2));
  box(pen, frame, 10, darken(wood, 0.45));
  box(
    pen,
    inset(frame, 0.9),
    9.2,
    linear(pen, frame, { x: HALF_LENGTH, y: HALF_WIDTH }, [
      lighten(wood, 0.14),
      wood,
      darken(wood, 0.14),
    ]),
  );
  const rng = createRng(5);
  for (const _ of range(14)) {
    const grain = {
      stroke: fade(rng.pick(['#2b0d05', '#ffb273']), 0.1),
      width: rng.range(0.2, 0.6),
    };
    box(pen, inset(frame, rng.range(1.5, 9)), 7, grain);
  }
  box(pen, inset(frame, 1.8), 8.5, { stroke: fade('#ffd9a8', 0.35), width: 0.5 });
}

export function drawDiamonds(pen: Pen): void {
  const sightAt = (spot: Vec): void =>
    star(pen, spot, 1.4, PALETTE.ivory, { points: 4, waist: 0.62 });
  for (const side of [-1, 1]) {
    for (const eighth of [-3, -2, -1, 1, 2, 3])
      sightAt({ x: (eighth * HALF_LENGTH) / 4, y: side * (HALF_WIDTH + 9) });
    for (const quarter of [-1, 0, 1])
      sightAt({ x: side * (HALF_LENGTH + 9), y: (quarter * HALF_WIDTH) / 2 });
  }
}

function drawCloth(pen: Pen, cloth: string): void {
  box(
    pen,
    inset(BED, -CUSHION_DEPTH),
    2,
    radial(pen, ORIGIN, 140, [lighten(cloth, 0.16), [0.5, cloth], darken(cloth, 0.42)]),
  );
  drawWornCloth(pen, inset(BED, -CUSHION_DEPTH), 130, 0.3);
  const rng = createRng(9);
  for (const index of range(2200)) {
    const fleck = rect(
      rng.range(-HALF_LENGTH, HALF_LENGTH),
      rng.range(-HALF_WIDTH, HALF_WIDTH),
      0.7,
      0.3,
    );
    box(pen, fleck, 0, fade(index % 2 ? '#ffffff' : '#00222b', 0.07));
  }
}

function drawPockets(pen: Pen): void {
  for (const pocket of TABLE.pockets) {
    const outward = Math.atan2(Math.sign(pocket.y), Math.sign(pocket.x));
    placed(pen, { ...pocket, angle: outward }, () => {
      const rim = linear(pen, { x: 0, y: -9 }, { x: 6, y: 9 }, [
        lighten(PALETTE.brass, 0.5),
        PALETTE.brass,
        darken(PALETTE.brass, 0.35),
      ]);
      const half = pocket.x === 0 ? 1.75 : 1.9;
      pen.beginPath();
      pen.arc(0, 0, pocket.radius + 0.3, -half, half);
      pen.strokeStyle = rim;
      pen.lineWidth = pocket.x === 0 ? 2 : 3.4;
      pen.lineCap = 'butt';
      pen.stroke();
      disc(
        pen,
        ORIGIN,
        pocket.radius,
        radial(pen, ORIGIN, pocket.radius, [PALETTE.hole, [0.7, PALETTE.hole], '#2c2338']),
      );
    });
  }
}

export function drawTable(pen: Pen, cloth: string): void {
  drawFrame(pen);
  drawCloth(pen, cloth);
  for (const rail of RAILS) {
    for (const width of [5, 3, 1.5]) line(pen, rail.slice(1, 3), fade('#00161f', 0.1), width);
  }
  drawPockets(pen);
  for (const rail of RAILS) {
    const isWorn = lookIn('cloth') !== undefined;
    polygon(pen, rail, isWorn ? fade(PALETTE.hole, 0.4) : darken(cloth, 0.2));
    line(pen, rail, isWorn ? fade('#ffffff', 0.35) : lighten(cloth, 0.22), 0.45);
  }
}

/** The tip is at the origin and the butt lies towards -x. */
export function drawCue(pen: Pen): void {
  const halfWidthAt = (back: number): number => 0.75 + (back / CUE_LENGTH) * 1.15;
  const part = (from: number, to: number, color: string): void => {
    const corners = [
      { x: -from, y: -halfWidthAt(from) },
      { x: -to, y: -halfWidthAt(to) },
      { x: -to, y: halfWidthAt(to) },
      { x: -from, y: halfWidthAt(from) },
    ];
    const across = rectAround(ORIGIN, 1, 2 * halfWidthAt(to));
    polygon(
      pen,
      corners,
      downward(pen, across, [color, [0.3, lighten(color, 0.45)], darken(color, 0.4)]),
    );
  };
  part(0, 1, '#3aa0ff');
  part(1, 4, PALETTE.ivory);
  part(4, 64, '#e9c083');
  part(64, 66, PALETTE.brass);
  part(66, 88, '#c92a4a');
  part(88, 89.5, PALETTE.brass);
  part(89.5, 112, '#261c3f');
  part(112, CUE_LENGTH, PALETTE.brass);
  polygon(
    pen,
    [
      { x: -68, y: 0 },
      { x: -84, y: -0.9 },
      { x: -87, y: 0 },
      { x: -84, y: 0.9 },
    ],
    PALETTE.ivory,
  );
}

export function drawPocketGlow(pen: Pen, pocket: Vec, opacity: number): void {
  glow(pen, pocket, 30, '#ffe680', opacity);
}
