/** A little planet, its ring and the comets. All are drawn round the origin. */
import { at, createRng, range, TAU, vec } from '@playloft/engine/rules';
import {
  arc,
  box,
  darken,
  disc,
  downward,
  fade,
  glow,
  inset,
  lighten,
  linear,
  ORIGIN,
  oval,
  type Pen,
  placed,
  radial,
  shape,
  type Size,
  star,
  wholeOf,
  xy,
} from '@playloft/engine/stage';

export const PALETTE = {
  space: '#0c0f38',
  nebula: '#5a2bb8',
  tide: '#0f6fa8',
  planet: '#ffe2b8',
  ink: '#2a1b3d',
};
export const RING_RADIUS = 66;
export const RING_WIDTH = 25;
export const BALL_RADIUS = 13;

export const HUES = [
  { color: '#ff4d6d', symbol: 'M0 6C-11-1-5-9 0-4C5-9 11-1 0 6z' },
  { color: '#ffd22e', symbol: 'M0-7l2 5 5 0-4 4 2 5-5-3-5 3 2-5-4-4 5 0z' },
  { color: '#35b4ff', symbol: 'M0-7C8 2 5 7 0 7S-8 2 0-7z' },
  { color: '#3ee08a', symbol: 'M0-6L7 5H-7z' },
  { color: '#bd7bff', symbol: 'M3-7a7 7 0 1 0 3 11a8 8 0 0 1-3-11z' },
  { color: '#ff9433', symbol: 'M-5-5h10v10h-10z' },
];

export type Mood = 'calm' | 'glad' | 'hurt';

/** Belts of tumbling rocks, which turn opposite ways and give a sense of distance. */
export function drawOrbits(pen: Pen, timeMs: number): void {
  glow(pen, ORIGIN, 170, '#8fb8ff', 0.35);
  [135, 215, 310].forEach((radius, belt) => {
    disc(pen, ORIGIN, radius, { stroke: fade('#b9c8ff', 0.13), width: 1.5 });
    for (const rock of range(5 + 3 * belt)) {
      const angle = rock * 2.4 + ((belt % 2 ? -1 : 1) * timeMs) / (60 * radius);
      placed(
        pen,
        { ...vec.fromAngle(angle, radius), angle: angle * 4, scale: 0.5 + (rock % 3) * 0.25 },
        () => {
          shape(pen, 'M-7-3L-2-8L6-6L8 2L2 8L-6 5z', '#454a8f');
          shape(pen, 'M-7-3L-2-8L6-6L0-1z', '#6168b3');
        },
      );
    }
  });
}

export function drawSpace(pen: Pen, size: Size, wave = 0): void {
  const { width, height } = size;
  const sky = inset(wholeOf(size), -10);
  const rng = createRng(14);
  box(pen, sky, 0, downward(pen, sky, [PALETTE.space, lighten(PALETTE.space, 0.06)]));
  glow(pen, { x: width * 0.1, y: height * 0.2 }, height * 0.7, PALETTE.nebula, 0.7);
  glow(pen, xy(width * 0.3, height * 0.8), height * 0.6, at(HUES, wave % HUES.length).color, 0.3);
  glow(pen, { x: width * 0.95, y: height * 0.9 }, height * 0.7, PALETTE.tide, 0.6);
  for (const index of range(110)) {
    const spot = { x: rng.range(0, width), y: rng.range(0, height) };
    if (index % 12 === 0)
      star(pen, spot, rng.range(4, 7), fade('#ffffff', 0.6), { points: 4, waist: 0.2 });
    else disc(pen, spot, rng.range(0.4, 1.2), fade('#ffffff', rng.range(0.2, 0.8)));
  }
  placed(pen, { x: width * 0.86, y: height * 0.2, angle: -0.4, opacity: 0.45 }, () => {
    disc(
      pen,
      ORIGIN,
      17,
      linear(pen, { x: -17, y: -17 }, { x: 17, y: 17 }, ['#b58cff', '#3b2380']),
    );
    oval(pen, ORIGIN, 31, 6, { stroke: '#d9c4ff', width: 2 });
  });
}

/** Segment 0 is at the top, and the rest follow clockwise. */
export function drawRing(pen: Pen, segments: number): void {
  const half = TAU / segments / 2 - 0.215;
  const span: [number, number] = [-TAU / 4 - half, -TAU / 4 + half];
  for (const index of range(segments)) {
    const { color, symbol } = at(HUES, index);
    placed(pen, { angle: (index * TAU) / segments }, () => {
      arc(pen, ORIGIN, RING_RADIUS, span, { stroke: fade(color, 0.18), width: RING_WIDTH + 12 });
      arc(pen, ORIGIN, RING_RADIUS, span, { stroke: darken(color, 0.35), width: RING_WIDTH });
      arc(pen, ORIGIN, RING_RADIUS + 1, span, { stroke: color, width: RING_WIDTH - 5 });
      arc(pen, ORIGIN, RING_RADIUS + 8, span, { stroke: lighten(color, 0.55), width: 2.2 });
      placed(pen, { y: -RING_RADIUS, scale: 1.1 }, () => shape(pen, symbol, darken(color, 0.65)));
    });
  }
}

export function drawPlanet(pen: Pen, mood: Mood): void {
  const { planet, ink } = PALETTE;
  const pencil = { stroke: ink, width: 2.4 };
  disc(
    pen,
    ORIGIN,
    40,
    radial(pen, { x: -12, y: -14 }, 62, [lighten(planet, 0.7), [0.55, planet], '#e09a7a']),
  );
  for (const [x, y, radius] of [
    [-15, -25, 6],
    [22, -19, 4.5],
    [12, 29, 5],
    [-27, 17, 3.5],
  ] as const)
    disc(pen, { x, y }, radius, fade('#c9785a', 0.3));
  for (const side of [-1, 1]) {
    placed(pen, { x: side * 13, y: -2, scale: { x: side, y: 1 } }, () => {
      oval(pen, { x: 8, y: 11 }, 6, 3.6, fade('#ff6f91', 0.5));
      if (mood !== 'calm')
        return shape(pen, mood === 'glad' ? 'M-5 2Q0-6 5 2' : 'M5-5L-4 0 5 5', pencil);
      oval(pen, ORIGIN, 4.6, 6, ink);
      disc(pen, { x: -1.4 * side, y: -2.2 }, 1.8, '#ffffff');
    });
  }
  if (mood === 'glad') shape(pen, 'M-7 9Q0 23 7 9z', { ...pencil, fill: '#e0456f' });
  else shape(pen, mood === 'calm' ? 'M-5 11Q0 16 5 11' : 'M-6 16Q0 9 6 16', pencil);
}

/** Its tail points along `angle`. A null colour is a rainbow. */
export function drawComet(pen: Pen, hue: number | null, angle: number): void {
  const { color, symbol } = hue === null ? { color: '#ffffff', symbol: '' } : at(HUES, hue);
  placed(pen, { angle }, () =>
    shape(
      pen,
      'M0-13Q30-9 64 0 30 9 0 13z',
      linear(pen, ORIGIN, { x: 64, y: 0 }, [fade(color, 0.75), fade(color, 0)]),
    ),
  );
  disc(pen, ORIGIN, BALL_RADIUS, {
    fill: radial(pen, { x: -4, y: -5 }, 20, [lighten(color, 0.6), color]),
    stroke: '#ffffff',
    width: 1.6,
  });
  shape(pen, symbol, darken(color, 0.65));
  if (hue !== null) return;
  HUES.forEach((band, index) =>
    arc(pen, ORIGIN, 8, [(index * TAU) / 6, ((index + 0.7) * TAU) / 6], {
      stroke: band.color,
      width: 5.5,
    }),
  );
}
