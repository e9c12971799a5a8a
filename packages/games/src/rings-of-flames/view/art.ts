/** A baby phoenix, its hoops, and the volcanoes at dusk. */
import { createRng, range } from '@playloft/engine/rules';
import {
  blend,
  box,
  disc,
  downward,
  fade,
  finish,
  glow,
  inset,
  lighten,
  ORIGIN,
  oval,
  type Pen,
  placed,
  polygon,
  radial,
  rect,
  shape,
  type Size,
  wholeOf,
  xy,
} from '@playloft/engine/stage';

export const PALETTE = {
  zenith: '#1d0f45',
  dusk: '#8a2472',
  ember: '#ff6a2b',
  flame: '#ffc933',
  rock: '#2a0f3d',
  plume: '#ff5a36',
};
export const RIDGE_WIDTH = 720;

const FLAME = 'M0 3C-8 3-8-6-3-11Q-2-7 0-7Q-1-14 3-21C4-13 8-10 7-3Q6 3 0 3z';
const CONE =
  'M-18 0H18Q30 50 62 96L72 104Q105 160 150 200H-150Q-100 150-66 100L-58 96Q-30 52-18 0z';
const SHADED_FLANK = 'M6 0H18Q30 50 62 96L72 104Q105 160 150 200H34L44 140L20 104L24 60z';
const LAVA_FLOWS = 'M-10 2Q-12 30-24 52T-40 120M2 2Q6 34-2 60T6 150M11 2Q20 36 34 62T58 130';
const WING = 'M0 0C-4-14-16-22-30-20Q-27-15-23-14Q-28-11-27-7Q-22-7-19-8Q-21-3-18 1C-10 4-3 4 0 0z';

export function drawSky(pen: Pen, size: Size): void {
  const sky = inset(wholeOf(size), -10);
  const rng = createRng(3);
  const moon = { x: size.width * 0.74, y: size.height * 0.2 };
  box(pen, sky, 0, downward(pen, sky, [PALETTE.zenith, [0.6, PALETTE.dusk], PALETTE.ember]));
  for (const _ of range(60))
    disc(
      pen,
      { x: rng.range(0, size.width), y: rng.range(0, size.height / 2) },
      rng.range(0.5, 1.3),
      fade('#ffffff', rng.range(0.2, 0.8)),
    );
  glow(pen, moon, 130, '#ffb8d9', 0.35);
  disc(pen, moon, 34, '#f7d9ea');
  for (const [x, y, radius] of [
    [-10, -9, 7],
    [12, 4, 9],
    [-8, 16, 4],
  ] as const) {
    disc(pen, xy(moon.x + x, moon.y + y), radius, fade(PALETTE.dusk, 0.16));
  }
}

/** Its crater is at the origin, and its foot 200 units below. */
function drawVolcano(pen: Pen, color: string, active: boolean): void {
  const slope = rect(0, 0, 0, 200);
  shape(pen, CONE, downward(pen, slope, [color, blend(color, PALETTE.ember, 0.22)]));
  shape(pen, SHADED_FLANK, fade(PALETTE.rock, 0.28));
  if (!active) return;
  glow(pen, ORIGIN, 46, PALETTE.ember, 0.6);
  const molten = downward(pen, slope, [
    PALETTE.flame,
    [0.25, PALETTE.ember],
    [0.8, fade(PALETTE.ember, 0)],
  ]);
  shape(pen, LAVA_FLOWS, { stroke: molten, width: 3.5 });
  oval(pen, xy(0, 1), 18, 4, PALETTE.flame);
}

/** Sparks that rise from the lava, and drift back as the bird flies on. */
export function drawEmbers(pen: Pen, { width, height }: Size, timeMs: number, flown: number): void {
  for (const ember of range(18)) {
    const risen = (timeMs / (5000 + 400 * ember) + ember * 0.37) % 1;
    const x = width - ((ember * 211 + flown * 0.6 + 14 * Math.sin(risen * 9) + 14) % width);
    disc(
      pen,
      xy(x, height * (1 - 0.8 * risen)),
      1 + (ember % 3) * 0.6,
      fade(PALETTE.flame, 0.8 * (1 - risen)),
    );
  }
}

/** A strip of mountains that stands on y = 0 and repeats every RIDGE_WIDTH. */
export function drawRidge(pen: Pen, depth: number): void {
  const rng = createRng(20 + depth);
  const color = blend(PALETTE.dusk, PALETTE.rock, 0.45 + 0.45 * depth);
  for (const index of range(4)) {
    const [middle, height] = [
      (index + rng.range(0.3, 0.7)) * (RIDGE_WIDTH / 4),
      rng.range(0.6, 1) * (220 - 95 * depth),
    ];
    for (const lap of [-1, 0, 1]) {
      const placement = { x: middle + lap * RIDGE_WIDTH, y: -height, scale: xy(1, height / 200) };
      placed(pen, placement, () => drawVolcano(pen, color, index % 2 === depth));
    }
  }
}

export function drawLava(
  pen: Pen,
  left: number,
  right: number,
  level: number,
  timeMs: number,
): void {
  for (const [sunk, color] of [
    [0, PALETTE.flame],
    [7, PALETTE.ember],
    [22, '#d92e2e'],
  ] as const) {
    const crest = range(Math.ceil((right - left) / 14) + 2).map((step) => {
      const x = left + 14 * step;
      return { x, y: level + sunk + 3.5 * Math.sin(x / 26 + timeMs / 500 + sunk) };
    });
    polygon(pen, [...crest, { x: right + 30, y: level + 200 }, { x: left, y: level + 200 }], color);
  }
}

/** The far half goes behind the phoenix and the near half in front. */
export function drawHoopHalf(pen: Pen, reach: number, near: boolean, timeMs: number): void {
  const start = near ? 0 : Math.PI;
  const depth = reach * 0.24;
  const flames = Math.round(reach / 7);
  for (const index of range(flames + 1)) {
    const around = start + (Math.PI * index) / flames;
    const flicker = 0.85 + 0.22 * Math.sin(timeMs / 95 + 2.3 * index + start);
    placed(
      pen,
      {
        x: Math.cos(around) * reach,
        y: Math.sin(around) * depth - 2,
        scale: { x: near ? 0.75 : 1, y: flicker * (near ? 0.6 : 1.15) },
      },
      () => {
        shape(pen, FLAME, near ? PALETTE.ember : PALETTE.plume);
        placed(pen, { scale: 0.58 }, () => shape(pen, FLAME, PALETTE.flame));
      },
    );
  }
  pen.beginPath();
  pen.ellipse(0, 0, reach, depth, 0, start, start + Math.PI);
  finish(pen, { stroke: '#7a2a10', width: 10 });
  finish(pen, {
    stroke: near ? downward(pen, rect(0, 0, 1, depth + 4), ['#fff3b8', '#ffab1f']) : '#d9821a',
    width: 7,
  });
}

/** Its body has a radius of 15. `wing` is the angle of the beat. */
export function drawPhoenix(pen: Pen, wing: number, dazed = false): void {
  const edge = { stroke: '#6b1626', width: 1.4 };
  const drawWing = (x: number, color: string, lag: number): void =>
    placed(pen, { x, y: 1, angle: wing + lag, scale: 0.85 }, () =>
      shape(pen, WING, { ...edge, fill: color }),
    );
  for (const angle of [-1.2, -1.7, -2.15])
    placed(pen, { x: -12, y: 5, angle, scale: 0.75 }, () =>
      shape(pen, FLAME, { ...edge, fill: PALETTE.flame }),
    );
  drawWing(2, '#d9362e', 0.55);
  placed(pen, { x: 2, y: -14, angle: -0.4, scale: 0.7 }, () =>
    shape(pen, FLAME, { ...edge, fill: PALETTE.flame }),
  );
  disc(pen, ORIGIN, 15, {
    ...edge,
    fill: radial(pen, { x: -4, y: -6 }, 24, [lighten(PALETTE.ember, 0.45), PALETTE.plume]),
  });
  oval(pen, { x: 3, y: 8 }, 8.5, 5.5, '#ffe3a1');
  shape(pen, 'M12-2l9 3.5-9 4z', { ...edge, fill: PALETTE.flame });
  disc(pen, { x: 6.5, y: -4 }, 5.2, '#ffffff');
  if (dazed) shape(pen, 'M4-6.5l5 5m0-5l-5 5', { stroke: '#2a0f3d', width: 1.6 });
  else disc(pen, { x: 8, y: -3.5 }, 2.8, '#2a0f3d');
  drawWing(-3, '#ffa52e', 0);
}
