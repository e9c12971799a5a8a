/** The palette, the cans, the ball and the stall. */
import { at, type Vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  downward,
  glow,
  lighten,
  line,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shadow,
  shape,
  shifted,
  sphere,
  type Stops,
} from '@playloft/engine/stage';
import { lit, outlined } from '../../kits/arcade/view/toon';
import type { Kind } from '../bodies';
import { CAN, GUARD_RADIUS } from '../stall';

export const PALETTE = {
  canvas: '#fff1d6',
  stripe: '#e8392f',
  curtain: '#14606e',
  wood: '#c98442',
  bulb: '#ffe27a',
  steel: '#cfd6e6',
};
const TIN_LABELS = [
  ['#f0483e', 'M0-5C8-9 9 7 0 7S-8-9 0-5zM0-5L3-10'],
  ['#2f8df5', 'M-9 0Q-1-9 5-1L9-5V5L5 1Q-1 9-9 0z'],
  ['#3dbb4e', 'M-7 7C-9-4-2-8 7-7C8 2 4 9-7 7z'],
] as const;
const SPECIAL_LABELS: Partial<Record<Kind, readonly [color: string, emblem: string]>> = {
  iron: ['#4a4d68', 'M-5-3H5L8 7H-8zM-3-3a3.5 3.5 0 1 1 6 0z'],
  fizzy: ['#e832b4', 'M3-10L-6 2H-1L-3 10 6-3H1z'],
  gold: ['#ffb816', 'M0-9L3-3 9-2 4 2 6 8 0 5-6 8-4 2-9-2-3-3z'],
};
export const TIN_STYLES = TIN_LABELS.length;
export const COUNTER_Y = 78;

function rounded(pen: Pen, color: string): CanvasGradient {
  const stops: Stops = [
    darken(color, 0.15),
    [0.24, lighten(color, 0.55)],
    [0.45, color],
    darken(color, 0.5),
  ];
  return linear(pen, { x: -CAN.x, y: 0 }, { x: CAN.x, y: 0 }, stops);
}

export function drawCan(pen: Pen, kind: Kind, style: number): void {
  const [color, emblem] = SPECIAL_LABELS[kind] ?? at(TIN_LABELS, style);
  const metal = kind === 'gold' ? '#ffd84d' : kind === 'iron' ? '#7b7f9e' : PALETTE.steel;
  const edge = { stroke: '#2a2140', width: 1 };
  shape(pen, 'M-15-18V18Q0 24 15 18V-18z', { ...edge, fill: rounded(pen, metal) });
  shape(pen, 'M-15-13Q0-7.5 15-13V13Q0 19 -15 13z', rounded(pen, color));
  shape(pen, 'M-15-11Q0-5.5 15-11M-15 11Q0 17 15 11', { stroke: '#ffffff80', width: 0.8 });
  placed(pen, { y: 3, scale: 0.85 }, () =>
    shape(pen, emblem, { fill: '#fffaf0', stroke: darken(color, 0.4), width: 0.8 }),
  );
  oval(pen, { x: 0, y: -18 }, 15, 3.2, { ...edge, fill: lighten(metal, 0.4) });
  oval(pen, { x: 0, y: -17.8 }, 11.5, 1.9, darken(metal, 0.18));
}

export function drawTimber(pen: Pen, half: Vec, color = PALETTE.wood): void {
  const area = rectAround(ORIGIN, 2 * half.x, 2 * half.y);
  box(pen, area, 2.5, {
    fill: downward(pen, area, [lighten(color, 0.45), [0.3, color], darken(color, 0.25)]),
    stroke: darken(color, 0.65),
    width: 1,
  });
  line(
    pen,
    [
      { x: -half.x * 0.7, y: 1 },
      { x: half.x * 0.3, y: 1 },
    ],
    darken(color, 0.25),
    0.8,
  );
  for (const side of [-1, 1])
    disc(pen, { x: side * (half.x - 6), y: 0.5 }, 1.2, darken(color, 0.6));
}

export function drawShelf(pen: Pen, half: Vec): void {
  box(pen, rect(6 - half.x, 0, 2 * half.x, 20), 8, '#0a061840');
  for (const side of [-1, 1])
    placed(pen, { x: side * (half.x - 16) }, () =>
      shape(pen, 'M-4 6H4V22Q0 32-4 22z', outlined(darken(PALETTE.wood, 0.25), 1)),
    );
  drawTimber(pen, half);
}

export function drawGuard(pen: Pen): void {
  line(pen, [ORIGIN, { x: 0, y: -420 }], '#e8d2a0', 1.5);
  shadow(pen, { x: 6, y: 8 }, 32, 32);
  disc(pen, ORIGIN, GUARD_RADIUS, lit(pen, PALETTE.wood, GUARD_RADIUS, 1.5));
  disc(pen, ORIGIN, 15, { fill: PALETTE.canvas, stroke: PALETTE.stripe, width: 5 });
  line(
    pen,
    [
      { x: -11, y: 11 },
      { x: 11, y: -11 },
    ],
    PALETTE.stripe,
    5,
  );
}

export function drawBalloons(pen: Pen): void {
  const bunch = [
    [-24, -170, '#ff5d8f'],
    [26, -150, '#4cc9f0'],
    [-4, -118, '#ffd23f'],
  ] as const;
  for (const [x, y, color] of bunch) {
    line(
      pen,
      [
        { x, y },
        { x: 0, y: COUNTER_Y },
      ],
      '#ffffff70',
      1,
    );
    placed(pen, { x, y, scale: { x: 1, y: 1.2 } }, () => sphere(pen, ORIGIN, 25, color));
  }
}

export function drawCurtain(pen: Pen, area: Rect, color = PALETTE.curtain): void {
  for (let x = area.x; x < area.x + area.width; x += 38) {
    const stops = [darken(color, 0.3), lighten(color, 0.06), color, darken(color, 0.34)];
    box(
      pen,
      rect(x, area.y, 39, area.height),
      0,
      linear(pen, { x, y: 0 }, { x: x + 38, y: 0 }, stops),
    );
  }
}

export function drawAwning(pen: Pen, area: Rect, hem: number, trim = PALETTE.stripe): void {
  for (let stripe = Math.floor(area.x / 44); stripe * 44 < area.x + area.width; stripe += 1) {
    const flap = rect(stripe * 44, hem - 200, 44.5, 200);
    const color = stripe % 2 === 0 ? trim : PALETTE.canvas;
    box(pen, shifted(flap, 3, 7), [0, 0, 22, 22], '#0a061840');
    box(
      pen,
      flap,
      [0, 0, 22, 22],
      downward(pen, flap, [darken(color, 0.3), [0.85, color], darken(color, 0.08)]),
    );
    glow(pen, { x: flap.x, y: hem - 6 }, 20, PALETTE.bulb, 0.8);
    disc(pen, { x: flap.x, y: hem - 6 }, 4.5, '#fffbe6');
  }
}

export function drawCounter(pen: Pen, area: Rect, trim = PALETTE.stripe): void {
  for (let panel = Math.floor(area.x / 44); panel * 44 < area.x + area.width; panel += 1) {
    const color = panel % 2 === 0 ? trim : PALETTE.canvas;
    box(
      pen,
      rect(panel * 44, area.y, 44.5, area.height),
      0,
      downward(pen, area, [darken(color, 0.6), color]),
    );
  }
  const top = { ...area, height: 44 };
  box(
    pen,
    top,
    0,
    downward(pen, top, [
      darken(PALETTE.wood, 0.2),
      [0.78, lighten(PALETTE.wood, 0.3)],
      [0.8, darken(PALETTE.wood, 0.2)],
      darken(PALETTE.wood, 0.4),
    ]),
  );
  for (const y of [9, 21]) box(pen, rect(area.x, area.y + y, area.width, 1), 0, '#5a2f1c40');
}
