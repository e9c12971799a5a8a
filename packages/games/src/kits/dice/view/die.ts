/** A die that is really a cube, so that it can tumble to rest. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import {
  box,
  darken,
  disc,
  easeOut,
  ORIGIN,
  type Pen,
  placed,
  polygon,
  rectAround,
  shadow,
  type Sound,
  type Stage,
  xy,
} from '@playloft/engine/stage';
import { drawWornPiece } from '../../looks/view/worn';

export interface Die extends Vec {
  value: number;
  /** Its side, in stage units. */
  size: number;
  /** From 0 as it leaves the hand to 1 at rest. */
  landed?: number;
  /** Any number, by which dice tumble unlike each other. */
  twist?: number;
  color?: string;
  ink?: string;
}

type Triple = readonly [number, number, number];

export const TUMBLE_MS = 650;
const RATTLE: Sound = { frequency: 900, volume: 0.5, wave: 'triangle', release: 0.025, noise: 1.2 };

/** By value, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** Each face's outward direction and its two edges. The first three pairs are opposite each other. */
const FACES: readonly (readonly [Triple, Triple, Triple])[] = [
  [
    [0, 0, 1],
    [1, 0, 0],
    [0, 1, 0],
  ],
  [
    [0, 0, -1],
    [1, 0, 0],
    [0, -1, 0],
  ],
  [
    [0, 1, 0],
    [1, 0, 0],
    [0, 0, -1],
  ],
  [
    [0, -1, 0],
    [1, 0, 0],
    [0, 0, 1],
  ],
  [
    [1, 0, 0],
    [0, 0, -1],
    [0, 1, 0],
  ],
  [
    [-1, 0, 0],
    [0, 0, 1],
    [0, 1, 0],
  ],
];

function turned([x, y, z]: Triple, pitch: number, roll: number): Triple {
  const [low, near] = [
    y * Math.cos(pitch) - z * Math.sin(pitch),
    y * Math.sin(pitch) + z * Math.cos(pitch),
  ];
  return [
    x * Math.cos(roll) + near * Math.sin(roll),
    low,
    near * Math.cos(roll) - x * Math.sin(roll),
  ];
}

/** The values of the six faces. Opposite ones add up to seven. */
function valuesWith(top: number): number[] {
  const others = [1, 2, 3].filter((value) => value !== top && value !== 7 - top);
  return [top, ...others].flatMap((value) => [value, 7 - value]);
}

/** Flat on, with a side of 2. */
export function drawFace(pen: Pen, value: number, color = '#fffaf0', ink = '#23204a'): void {
  box(pen, rectAround(ORIGIN, 1.94), 0.34, color);
  if (value === 1 && drawWornPiece(pen, ORIGIN, 0.62, true)) return;
  for (const pip of at(PIPS, value - 1))
    disc(
      pen,
      xy(0.5 * (pip % 3) - 0.5, 0.5 * Math.floor(pip / 3) - 0.5),
      value === 1 ? 0.28 : 0.19,
      value === 1 ? '#e0303c' : ink,
    );
}

export function drawDie(pen: Pen, die: Die): void {
  const { value, size, landed = 1, twist = 0, color = '#fffaf0', ink } = die;
  const left = 1 - easeOut(landed);
  const [pitch, roll] = [0.2 + left * (8 + (twist % 3)), -0.12 + left * (5 - 3 * (twist % 4))];
  const hop = size * 0.7 * left * Math.abs(Math.sin(landed * 9));
  const place = vec.add(die, xy(-size * 1.2 * left * Math.cos(twist), size * 0.8 * left));
  const faces = FACES.map(([normal, across, down], face) => ({
    value: at(valuesWith(value), face),
    normal: turned(normal, pitch, roll),
    across: turned(across, pitch, roll),
    down: turned(down, pitch, roll),
  })).filter(({ normal }) => normal[2] > 0.02);

  shadow(pen, vec.add(place, xy(size * 0.1, size * 0.22)), size * 0.78, size * 0.7, 0.45);
  placed(pen, { x: place.x, y: place.y - hop, scale: size / 2.2, angle: left * 3 }, () => {
    for (const { normal, across, down } of faces) {
      const corners = [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ].map(([x = 0, y = 0]) =>
        xy(
          0.9 * (normal[0] + x * across[0] + y * down[0]),
          0.9 * (normal[1] + x * across[1] + y * down[1]),
        ),
      );
      polygon(pen, corners, {
        fill: darken(color, 0.25),
        stroke: darken(color, 0.25),
        width: 0.22,
      });
    }
    for (const { normal, across, down, value: shown } of faces) {
      pen.save();
      pen.transform(across[0], across[1], down[0], down[1], normal[0], normal[1]);
      drawFace(pen, shown, darken(color, 0.4 * (1 - normal[2])), ink);
      pen.restore();
    }
  });
}

export function rattle(stage: Pick<Stage<unknown, unknown>, 'sound'>, dice = 1): void {
  for (const knock of range(3 + dice))
    stage.sound(RATTLE, {
      delayMs: TUMBLE_MS * 0.8 * Math.sqrt(knock / (3 + dice)),
      volume: 1 - knock / (5 + dice),
    });
}
