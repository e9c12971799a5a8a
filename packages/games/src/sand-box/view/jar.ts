/** The grains, the creatures that live among them, and Pail, who pours. */
import { at, once, range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  disc,
  downward,
  ORIGIN,
  oval,
  type Pen,
  placed,
  rect,
  shape,
  xy,
} from '@playloft/engine/stage';
import { drawHills, sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, INK, lit, outlined } from '../../kits/arcade/view/toon';
import { PAPER } from '../../kits/playroom/view/gallery';
import {
  AIR,
  BEETLE,
  CLOUD,
  CORN,
  EMBER,
  FIRE,
  FISH,
  FLOWER,
  GLASS,
  ICE,
  LAVA,
  OIL,
  POPCORN,
  RAINBOW,
  SAND,
  SEED,
  SHOOT,
  SIDE,
  SNOW,
  SOIL,
  STEAM,
  STEM,
  STONE,
  WATER,
  WOOD,
} from '../matter';
import type { Work } from '../rules';

export const CELL = 100 / SIDE;

export const COLORS: Partial<Record<number, string>> = {
  [SAND]: '#f5cd78',
  [WATER]: '#38a4f0',
  [STONE]: '#8a8aa4',
  [SOIL]: '#8a5632',
  [SEED]: '#c8d85a',
  [FIRE]: '#ffb02a',
  [WOOD]: '#c4803e',
  [LAVA]: '#ff5420',
  [ICE]: '#b4f0fa',
  [SNOW]: '#ffffff',
  [OIL]: '#5a3a78',
  [CLOUD]: '#f0f2ff',
  [CORN]: '#ffd21f',
  [FISH]: '#38a4f0',
  [STEAM]: '#d8e4f8',
  [SHOOT]: '#a8f060',
  [STEM]: '#38b04e',
  [FLOWER]: '#38b04e',
  [POPCORN]: '#fff6d8',
  [GLASS]: '#8ae8d0',
  [EMBER]: '#f0401a',
  ...Object.fromEntries(
    ['#ff5a72', '#ff9a3a', '#ffe04f', '#5fd870', '#58c0ff', '#b47cf5'].map((color, band) => [
      RAINBOW + band,
      color,
    ]),
  ),
};

const SHIMMERS = new Set([WATER, LAVA, FIRE, EMBER]);
const CHANNELS = range(EMBER + 1).map((matter) =>
  [1, 3, 5].map((start) => Number.parseInt(COLORS[matter]?.slice(start, start + 2) ?? '0', 16)),
);

/** One pixel a cell, which is then stretched. There is none where there is no page. */
const film = once(() => {
  if (typeof document === 'undefined') return undefined;
  const pen = Object.assign(document.createElement('canvas'), {
    width: SIDE,
    height: SIDE,
  }).getContext('2d');
  return pen && { pen, image: pen.createImageData(SIDE, SIDE) };
});

function drawGrains(pen: Pen, cells: readonly number[], timeMs: number): void {
  const { pen: small, image } = film() ?? {};
  if (!small || !image) return;
  cells.forEach((matter, cell) => {
    const grain = (Math.imul(cell ^ (cell >> 3), 0x9e3779b1) >>> 28) - 8;
    const shade = SHIMMERS.has(matter)
      ? 9 * Math.sin(timeMs / 400 + grain) - (matter === WATER ? cell / SIDE / 4 : 0)
      : 1.6 * grain;
    const light = shade + (cells[cell - SIDE] === AIR ? 26 : cells[cell + SIDE] === AIR ? -20 : 0);
    at(CHANNELS, matter).forEach(
      (value, channel) => (image.data[4 * cell + channel] = value + light),
    );
    image.data[4 * cell + 3] =
      matter === AIR || matter === BEETLE ? 0 : matter === STEAM ? 150 : 255;
  });
  small.putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(small.canvas, 0, 0, 100, 100);
  pen.imageSmoothingEnabled = true;
}

/** Each is about 8 units across. */
export const CREATURES: Partial<Record<number, (pen: Pen, variety: number) => void>> = {
  [FISH](pen) {
    shape(pen, 'M-2 0L-5-2V2zM-2.6 0C-1-3.4 3-3 4 0C3 3-1 3.4-2.6 0z', outlined('#ff8a2a', 0.4));
    drawEye(pen, xy(1.8, -0.5), 0.9);
  },
  [BEETLE](pen) {
    shape(pen, 'M-2 0v1.2M0 0v1.2M2 0v1.2', { stroke: INK, width: 0.5 });
    disc(pen, xy(2.8, -1.2), 1.7, INK);
    shape(pen, 'M-3.4 0C-3.4-5 2.8-5 2.8 0z', outlined('#20c0a0', 0.4));
    drawEye(pen, xy(3.3, -1.6), 0.9);
  },
  [FLOWER](pen, variety) {
    for (const petal of range(5))
      disc(
        pen,
        vec.fromAngle(variety + (petal * TAU) / 5, 1.5),
        1.2,
        at(['#ff7ab0', '#ffffff', '#c49aff', '#ff6a5a'], variety % 4),
      );
    disc(pen, ORIGIN, 0.9, '#ffd83f');
  },
};

export function drawSkyBehind(pen: Pen): void {
  box(pen, PAPER, 0, downward(pen, PAPER, ['#2a2f7a', '#6a58b8', '#e89ab0']));
  sprinkle(rect(0, 0, 100, 55), 24, (spot, roll) => disc(pen, spot, 0.2 + 0.3 * roll, '#ffffff90'));
  drawHills(pen, rect(0, 58, 100, 42), '#7a5aa870', 14, 2);
}

export function drawJar(pen: Pen, { cells }: Work, timeMs = 0): void {
  drawGrains(pen, cells, timeMs);
  cells.forEach((matter, cell) => {
    const creature = CREATURES[matter];
    if (!creature) return;
    const facing = matter !== FLOWER && Math.sin(timeMs / 900 + (cell % SIDE) / 14) < 0 ? -1 : 1;
    placed(
      pen,
      {
        x: CELL * ((cell % SIDE) + 0.5),
        y: CELL * (Math.floor(cell / SIDE) + 0.5),
        scale: xy(facing, 1),
      },
      () => creature(pen, cell),
    );
  });
  shape(pen, 'M4 26V12Q4 4 12 4M4 32V36', { stroke: '#ffffff60', width: 1.6 });
}

/** He is 40 units tall, with his lip at the origin. */
export function drawPail(pen: Pen, color: string): void {
  placed(pen, { angle: -1.05 }, () => {
    oval(pen, xy(17, 0), 17, 6, outlined(color, 1.4));
    shape(pen, 'M0 0Q17 9 34 0L30 33Q17 39 4 33z', lit(pen, '#ff5a5a', 26, 1.6, xy(17, 17)));
    for (const x of [10.5, 23.5]) drawEye(pen, xy(x, 16), 4.6, xy(-0.7, -0.3));
    shape(pen, 'M11 25Q17 34 23 25z', outlined('#7a1c30', 1));
  });
}
