/** A lacquered board on a woven rug. The board is drawn in centimetres, a piece at radius 20. */
import { createRng, range, TAU } from '@playloft/engine/rules';
import {
  arc,
  box,
  centreOf,
  clipped,
  darken,
  disc,
  fade,
  inset,
  lighten,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  radial,
  rect,
  rectAround,
  shadow,
  shifted,
  type Size,
  star,
  wholeOf,
} from '@playloft/engine/stage';
import { BASE_LINE, BASE_REACH_MM, BOARD, HALF_SIDE, type Kind, POCKET_RADIUS } from '../board';
import { FRAME_WIDTH } from './layout';

export const PALETTE = {
  rug: '#8f1d3c',
  thread: '#ffb938',
  ply: '#f3cf8e',
  rosewood: '#4a2113',
  ink: '#3a1d10',
  red: '#d8283f',
  teal: '#0e9c96',
};
export const PIECE_RADIUS = 20;

const PIECE_COLORS: Record<Kind, string> = {
  white: '#fff6df',
  black: '#37304a',
  queen: '#e8243f',
  striker: '#19b8c9',
};

function drawPetals(pen: Pen, count: number, reach: number, width: number, color: string): void {
  for (const petal of range(count)) {
    placed(pen, { angle: (petal * TAU) / count }, () =>
      oval(pen, { x: reach * 0.62, y: 0 }, reach * 0.38, width, color),
    );
  }
}

export function drawRug(pen: Pen, size: Size): void {
  const rug = inset(wholeOf(size), -10);
  box(
    pen,
    rug,
    0,
    radial(pen, centreOf(rug), Math.max(size.width, size.height) * 0.7, [
      lighten(PALETTE.rug, 0.1),
      darken(PALETTE.rug, 0.45),
    ]),
  );
  for (let y = 0; y < size.height + 38; y += 38) {
    for (let x = (y / 38) % 2 ? 0 : 38; x < size.width + 76; x += 76) {
      placed(pen, { x, y }, () => {
        drawPetals(pen, 8, 17, 3, fade(PALETTE.thread, 0.13));
        star(
          pen,
          ORIGIN,
          36,
          { stroke: fade(PALETTE.thread, 0.1), width: 1 },
          { points: 4, waist: 0.707 },
        );
      });
    }
  }
}

function drawSideMarkings(pen: Pen): void {
  const { ink, red } = PALETTE;
  const reach = BASE_REACH_MM / 10;
  const pencil = { stroke: ink, width: 0.25 };
  line(
    pen,
    [
      { x: -reach, y: BASE_LINE - 1.9 },
      { x: reach, y: BASE_LINE - 1.9 },
    ],
    ink,
    0.25,
  );
  line(
    pen,
    [
      { x: -reach, y: BASE_LINE + 1.9 },
      { x: reach, y: BASE_LINE + 1.9 },
    ],
    ink,
    0.55,
  );
  for (const x of [-reach, reach]) {
    disc(pen, { x, y: BASE_LINE }, 1.9, pencil);
    disc(pen, { x, y: BASE_LINE }, 1.2, fade(red, 0.55));
  }
  placed(pen, { angle: TAU / 8 }, () => {
    line(
      pen,
      [
        { x: 17, y: 0 },
        { x: 40.5, y: 0 },
      ],
      ink,
      0.25,
    );
    polygon(
      pen,
      [
        { x: 41.5, y: 0 },
        { x: 39.5, y: -0.7 },
        { x: 39.5, y: 0.7 },
      ],
      ink,
    );
    arc(pen, { x: 20, y: 0 }, 3, [0.6, TAU - 0.6], pencil);
    placed(pen, { x: 20 }, () => drawPetals(pen, 6, 2, 0.42, red));
  });
}

export function drawBoard(pen: Pen): void {
  const { ply, rosewood, ink, red, teal, thread } = PALETTE;
  const field = rectAround(ORIGIN, 2 * HALF_SIDE);
  const frame = inset(field, -FRAME_WIDTH);
  box(pen, shifted(inset(frame, -0.4), 0.6, 1.6), 6, fade('#14030a', 0.45));
  box(
    pen,
    frame,
    5.5,
    linear(pen, frame, { x: HALF_SIDE, y: HALF_SIDE }, [
      lighten(rosewood, 0.2),
      rosewood,
      darken(rosewood, 0.2),
    ]),
  );
  box(pen, inset(frame, 0.6), 5, { stroke: fade('#ffffff', 0.2), width: 0.4 });
  box(pen, inset(frame, 2.6), 4, { stroke: fade(thread, 0.75), width: 0.5, dash: [0.05, 1.5] });
  clipped(pen, field, POCKET_RADIUS, () => {
    box(
      pen,
      field,
      0,
      radial(pen, { x: -8, y: -10 }, 62, [lighten(ply, 0.3), ply, darken(ply, 0.1)]),
    );
    const rng = createRng(3);
    for (const _ of range(70))
      box(pen, rect(rng.range(-38, 38), -38, rng.range(0.1, 0.9), 76), 0, fade('#a8641c', 0.05));
    for (const width of [2.4, 1.2])
      box(pen, shifted(field, 0.3, 0.3), POCKET_RADIUS, { stroke: fade(ink, 0.16), width });
  });
  for (const side of range(4))
    placed(pen, { angle: (side * TAU) / 4 }, () => drawSideMarkings(pen));
  disc(pen, ORIGIN, 11.6, { stroke: ink, width: 0.45 });
  disc(pen, ORIGIN, 10.8, { stroke: red, width: 0.25 });
  drawPetals(pen, 16, 10.3, 0.95, fade(teal, 0.5));
  drawPetals(pen, 8, 7, 1.2, fade(red, 0.6));
  disc(pen, ORIGIN, 2.2, { fill: ply, stroke: ink, width: 0.25 });
  for (const pocket of BOARD.pockets) {
    const net = radial(pen, pocket, POCKET_RADIUS, ['#3a2430', '#0c0510']);
    disc(pen, pocket, POCKET_RADIUS, { fill: net, stroke: fade(thread, 0.8), width: 0.35 });
  }
}

/** The queen wears a star and the striker a flower, so colour is not their only mark. */
export function drawPiece(pen: Pen, kind: Kind): void {
  const color = PIECE_COLORS[kind];
  const lit = (from: string, to: string): CanvasGradient =>
    linear(pen, { x: -14, y: -14 }, { x: 14, y: 14 }, [from, to]);
  shadow(pen, { x: 3, y: 5 }, 24, 24, 0.5);
  disc(pen, { x: 0.8, y: 2.2 }, 19, darken(color, 0.5));
  disc(pen, ORIGIN, 19, {
    fill: lit(lighten(color, 0.35), darken(color, 0.14)),
    stroke: darken(color, 0.55),
    width: 1.5,
  });
  disc(pen, ORIGIN, 13.5, lit(darken(color, 0.25), lighten(color, 0.2)));
  disc(pen, ORIGIN, 11.5, color);
  if (kind === 'queen') star(pen, ORIGIN, 10, '#ffe07a');
  else if (kind === 'striker') drawPetals(pen, 8, 11.5, 2, '#ffffff');
  else disc(pen, ORIGIN, 5.5, { stroke: lit(lighten(color, 0.4), darken(color, 0.35)), width: 2 });
  arc(pen, ORIGIN, 16.2, [3.4, 4.5], { stroke: fade('#ffffff', 0.75), width: 1.8 });
}
