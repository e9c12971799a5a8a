/** Wooden letter tiles in a forest at dusk. A tile is drawn round the origin, 64 units wide. */
import { createRng, range } from '@playloft/engine/rules';
import {
  blend,
  box,
  darken,
  disc,
  downward,
  fade,
  glow,
  inset,
  lighten,
  line,
  ORIGIN,
  oval,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shape,
  shifted,
  type Size,
  text,
  wholeOf,
} from '@playloft/engine/stage';

export const PALETTE = {
  canopy: '#0c3b3a',
  mist: '#4fb98a',
  bark: '#6b4226',
  paper: '#fff3d6',
  ink: '#4a2b14',
  lamp: '#ffd23f',
};
export const TILE_UNITS = 64;
export const TILE_AREA = rectAround(ORIGIN, 76);

export const FACES = {
  plain: '#f6d9a0',
  gold: '#ffc61f',
  clock: '#9fe0ff',
  tracing: '#ffffff',
  good: '#7fe88f',
  repeated: '#ffb070',
  hidden: '#b9854a',
};
export type Face = keyof typeof FACES;

const LEAF = 'M0 0C8-9 22-9 30 0C22 9 8 9 0 0z';
const PINE = 'M0-100L20-62H10L30-30H16L40 4H6V20H-6V4H-40L-16-30H-30L-10-62H-20z';

export function drawForest(pen: Pen, size: Size): void {
  const { canopy, mist } = PALETTE;
  const { width, height } = size;
  const sky = inset(wholeOf(size), -10);
  const rng = createRng(6);
  box(pen, sky, 0, downward(pen, sky, [canopy, [0.6, mist], canopy]));
  glow(pen, { x: width * 0.2, y: height * 0.3 }, height * 0.6, '#e8ffb0', 0.35);
  for (const depth of range(3)) {
    const color = blend(mist, darken(canopy, 0.3), 0.4 + 0.28 * depth);
    const foot = height * (0.62 + 0.19 * depth);
    for (let x = rng.range(-30, 10); x < width + 40; x += rng.range(85, 125) * (1 + 0.45 * depth)) {
      placed(
        pen,
        { x, y: foot, scale: (height / 420) * rng.range(1.2, 1.8) * (1 + 0.2 * depth) },
        () => shape(pen, PINE, color),
      );
    }
    box(pen, rect(-10, foot, width + 20, height), 0, color);
  }
  for (let x = -10; x < width + 20; x += 13) {
    const leaf = {
      x,
      y: rng.range(-14, 0),
      angle: rng.range(0.7, 2.4),
      scale: rng.range(0.8, 1.5),
    };
    placed(pen, leaf, () => shape(pen, LEAF, rng.pick(['#17614a', '#1f7a52', '#0f4a40'])));
  }
}

export function drawTray(pen: Pen, area: Rect): void {
  const frame = inset(area, -12);
  box(pen, shifted(frame, 2, 8), 24, fade('#03140f', 0.4));
  box(pen, frame, 24, {
    fill: downward(pen, frame, [lighten(PALETTE.bark, 0.2), PALETTE.bark]),
    stroke: darken(PALETTE.bark, 0.5),
    width: 2,
  });
  box(pen, inset(area, -4), 17, darken(PALETTE.bark, 0.5));
  for (const [angle, color] of [
    [-1.9, '#3fae5a'],
    [-0.3, '#62cf6a'],
    [1.7, '#2f9a55'],
  ] as const) {
    placed(pen, { x: frame.x + 5, y: frame.y + 5, angle, scale: 0.75 }, () =>
      shape(pen, LEAF, { fill: color, stroke: '#12502f', width: 1.5 }),
    );
  }
}

export function drawTile(pen: Pen, face: Face): void {
  const color = FACES[face];
  const top = rect(-29, -30, 58, 55);
  box(pen, shifted(top, 0, 6), 14, darken(color, 0.38));
  box(pen, top, 14, downward(pen, top, [lighten(color, 0.4), color]));
  box(pen, inset(top, 1), 13, { stroke: fade('#ffffff', 0.45), width: 1.5 });
  shape(pen, 'M-22 13q20 5 44-1M-23-17q14-4 24-1M8 19q8-1 13-3', {
    stroke: fade(darken(color, 0.5), 0.12),
    width: 1.4,
  });
  if (face !== 'hidden') return;
  placed(pen, { x: -13, y: 9, angle: -0.75, scale: 1.2 }, () => {
    shape(pen, LEAF, darken(color, 0.3));
    line(
      pen,
      [
        { x: -4, y: 0 },
        { x: 22, y: 0 },
      ],
      lighten(color, 0.2),
      1.4,
    );
  });
}

export function drawLetter(pen: Pen, letter: string): void {
  text(pen, letter.toUpperCase(), { x: 0, y: -2.5 }, { size: 38, weight: 700, color: PALETTE.ink });
}

/** Marks a special tile in its corner, so that colour is not its only sign. */
export function drawBadge(pen: Pen, face: 'gold' | 'clock'): void {
  placed(pen, { x: 21, y: -22 }, () => {
    disc(pen, ORIGIN, 10.5, {
      fill: face === 'gold' ? '#d9462a' : '#1f74c9',
      stroke: '#ffffff',
      width: 1.8,
    });
    if (face === 'gold') text(pen, '×2', ORIGIN, { size: 12, weight: 700 });
    else shape(pen, 'M0-5.5V0l4 3', { stroke: '#ffffff', width: 2.2 });
  });
}

export function drawBoulder(pen: Pen): void {
  oval(pen, { x: 2, y: 22 }, 28, 8, fade('#000000', 0.3));
  shape(pen, 'M-27 14L-22-12-6-26 17-21 28 2 23 22-14 25z', {
    fill: '#7c8496',
    stroke: '#3d4257',
    width: 2.5,
  });
  shape(pen, 'M-21-11L-6-24 15-20 6-3-14 2z', '#a7afc0');
  shape(pen, 'M6-3L27 3 22 21 2 23z', '#626a80');
  shape(pen, 'M-25 12q7-9 14-1 7-1 8 12l-11 1z', '#57b560');
}

/** `share` of the oil is left. */
export function drawLantern(pen: Pen, share: number, color: string): void {
  const metal = { fill: '#3a2a22', stroke: '#1c120e', width: 1.5 };
  const glass = rect(-23, -20, 46, 46);
  glow(pen, ORIGIN, 58, color, 0.2 + 0.4 * share);
  shape(pen, 'M-9-28a9 9 0 0 1 18 0', { stroke: '#c9a15a', width: 3 });
  box(pen, glass, 10, darken(color, 0.7));
  box(
    pen,
    { ...glass, y: 26 - 46 * share, height: 46 * share },
    5,
    downward(pen, glass, [lighten(color, 0.5), color]),
  );
  box(pen, glass, 10, { stroke: '#c9a15a', width: 2.5 });
  shape(pen, 'M-25-17L-13-29h26L25-17zM-22 23h44l3 8h-50z', metal);
}
