/** A toy board on a picnic lawn. The board is drawn in squares, tokens and the die 40 units wide. */
import { at, createRng, range, TAU } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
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
  shape,
  shifted,
  type Size,
  star,
  wholeOf,
} from '@playloft/engine/stage';
import { t } from '../messages';
import { LAST_TRACK_PLACE, SEATS, SQUARES_A_SIDE, STAR_PLACE } from '../track';
import { HALF_BOARD, NESTS, RIM, spotOf, YARD_CENTRE } from './layout';

export const PALETTE = { lawn: '#4fbf5a', card: '#fffaf0', rim: '#b9763a', ink: '#2a1b3d' };

/** Each colour has an emblem too, on its tokens and in its yard. */
export const TEAMS = [
  { name: t('Red'), color: '#f2414f', emblem: 'M0 5C-9-1-4-8 0-3C4-8 9-1 0 5z' },
  { name: t('Green'), color: '#17a85c', emblem: 'M0-6L6 4H-6z' },
  { name: t('Yellow'), color: '#ffc21f', emblem: 'M0-6L5.5 0 0 6-5.5 0z' },
  { name: t('Blue'), color: '#2f8bf0', emblem: 'M-4.5-4.5h9v9h-9z' },
];

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
export const TOKEN_AREA = rect(-24, -50, 48, 64);

export function drawLawn(pen: Pen, size: Size): void {
  const { lawn } = PALETTE;
  const ground = inset(wholeOf(size), -10);
  const rng = createRng(2);
  box(pen, ground, 0, downward(pen, ground, [lighten(lawn, 0.15), darken(lawn, 0.15)]));
  for (let x = -size.height; x < size.width; x += 90) {
    line(
      pen,
      [
        { x, y: size.height + 30 },
        { x: x + size.height, y: -30 },
      ],
      fade('#ffffff', 0.05),
      32,
    );
  }
  for (const index of range(Math.round((size.width * size.height) / 1900))) {
    placed(
      pen,
      { x: rng.range(0, size.width), y: rng.range(0, size.height), scale: rng.range(0.7, 1.2) },
      () => {
        if (index % 5 > 0)
          return shape(pen, 'M-4 0l-2-6M0 0v-8M4 0l2-6', {
            stroke: fade('#14692f', 0.35),
            width: 1.6,
          });
        for (const petal of range(6))
          placed(pen, { angle: (petal * TAU) / 6 }, () =>
            oval(pen, { x: 4, y: 0 }, 3, 1.8, '#ffffff'),
          );
        disc(pen, ORIGIN, 2.2, '#ffc21f');
      },
    );
  }
}

function drawSquare(pen: Pen, place: number, color: string): void {
  const square = rectAround(spotOf(0, 0, place), 0.93);
  box(pen, square, 0.17, { fill: color, stroke: fade(darken(color, 0.5), 0.3), width: 0.035 });
}

function drawQuarter(pen: Pen, seat: number): void {
  const { color, emblem } = at(TEAMS, seat);
  const yard = rectAround(YARD_CENTRE, 5.86);
  box(pen, yard, 0.6, radial(pen, YARD_CENTRE, 4.2, [lighten(color, 0.25), color]));
  box(pen, inset(yard, 0.72), 1.3, darken(color, 0.22));
  box(pen, inset(yard, 0.84), 1.2, lighten(color, 0.85));
  for (const nest of NESTS) {
    disc(pen, nest, 0.8, { fill: lighten(color, 0.5), stroke: lighten(color, 0.25), width: 0.08 });
    placed(pen, { ...nest, scale: 0.07, angle: (-seat * TAU) / 4 }, () =>
      shape(pen, emblem, fade('#ffffff', 0.8)),
    );
  }
  for (const place of range(SQUARES_A_SIDE))
    drawSquare(pen, place, place === 0 ? color : PALETTE.card);
  for (const step of range(5))
    drawSquare(pen, LAST_TRACK_PLACE + 1 + step, lighten(color, 0.4 - 0.08 * step));
  polygon(pen, [ORIGIN, { x: -1.46, y: 1.46 }, { x: 1.46, y: 1.46 }], {
    fill: color,
    stroke: PALETTE.card,
    width: 0.07,
  });
}

function drawSigns(pen: Pen, seat: number): void {
  const { color } = at(TEAMS, seat);
  const arrow = 'M-.22.12L0-.14.22.12';
  star(pen, spotOf(0, 0, STAR_PLACE), 0.36, { fill: '#ffd23f', stroke: '#c98a12', width: 0.05 });
  placed(pen, spotOf(0, 0, 0), () => shape(pen, arrow, { stroke: '#ffffff', width: 0.13 }));
  placed(pen, spotOf(0, 0, LAST_TRACK_PLACE), () =>
    shape(pen, arrow, { stroke: color, width: 0.13 }),
  );
}

export function drawBoard(pen: Pen): void {
  const face = rectAround(ORIGIN, 2 * HALF_BOARD);
  const rim = inset(face, -RIM);
  box(pen, shifted(rim, 0.12, 0.4), 0.9, fade('#0b3a1a', 0.35));
  box(pen, shifted(rim, 0, 0.18), 0.9, darken(PALETTE.rim, 0.4));
  box(pen, rim, 0.9, downward(pen, rim, [lighten(PALETTE.rim, 0.3), PALETTE.rim]));
  box(pen, face, 0.65, '#e9dcc3');
  for (const paint of [drawQuarter, drawSigns]) {
    for (const seat of range(SEATS))
      placed(pen, { angle: (seat * TAU) / 4 }, () => paint(pen, seat));
  }
  star(pen, ORIGIN, 0.55, { fill: '#ffffff', stroke: '#c98a12', width: 0.06 });
}

/** It stands on the origin. */
export function drawToken(pen: Pen, seat: number): void {
  const { color, emblem } = at(TEAMS, seat);
  const edge = { stroke: darken(color, 0.55), width: 1.8 };
  const head = { x: 0, y: -30 };
  const coat = linear(pen, { x: -16, y: 0 }, { x: 16, y: 0 }, [
    color,
    [0.25, lighten(color, 0.35)],
    darken(color, 0.12),
  ]);
  shape(pen, 'M-7-20C-9-10-17-4-17 3C-17 12 17 12 17 3C17-4 9-10 7-20z', { ...edge, fill: coat });
  placed(pen, { y: -3 }, () => shape(pen, emblem, '#ffffff'));
  const skin = radial(pen, { x: -5, y: -36 }, 24, [
    lighten(color, 0.5),
    [0.5, color],
    darken(color, 0.12),
  ]);
  disc(pen, head, 14.5, { ...edge, fill: skin });
  for (const x of [-5, 5]) {
    oval(pen, { x, y: -30 }, 4, 4.8, '#ffffff');
    oval(pen, { x: x + 0.4, y: -29.5 }, 2.3, 2.9, PALETTE.ink);
  }
  shape(pen, 'M-3.5-22.5Q0-19.5 3.5-22.5', { stroke: PALETTE.ink, width: 1.5 });
}

export function drawDie(pen: Pen, value: number): void {
  const face = rectAround(ORIGIN, 40);
  box(pen, shifted(face, 1, 4), 10, { fill: '#c9bfd9', stroke: '#5b4f7a', width: 1.2 });
  box(pen, face, 10, {
    fill: linear(pen, face, { x: 20, y: 20 }, ['#ffffff', '#efe9f7']),
    stroke: '#5b4f7a',
    width: 1.2,
  });
  for (const pip of at(PIPS, value - 1)) {
    const spot = { x: ((pip % 3) - 1) * 10.5, y: (Math.floor(pip / 3) - 1) * 10.5 };
    disc(pen, spot, value === 1 ? 6 : 3.9, value === 1 ? '#f2414f' : PALETTE.ink);
  }
}
