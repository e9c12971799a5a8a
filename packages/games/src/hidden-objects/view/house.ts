/** The ten houses, and the furniture of each bay. */
import { at, range } from '@playloft/engine/rules';
import {
  blend,
  box,
  centreOf,
  clipped,
  darken,
  disc,
  divide,
  fade,
  inset,
  lighten,
  line,
  type Pen,
  placed,
  polygon,
  radial,
  rect,
  shifted,
  type Stops,
  xy,
} from '@playloft/engine/stage';
import { dots, drawLayers, type Layer, slab } from '../../kits/arcade/view/layers';
import { outlined } from '../../kits/arcade/view/toon';
import { drawCurio } from '../../kits/curios/view/art';
import { drawSun, drawWash } from '../../kits/sports/view/horizons';
import { BAY, PLACES, ROWS } from '../scene';
import type { Bay, Item, State } from '../state';

type Facing = 'planks' | 'stripes' | 'tiles' | 'bricks' | 'scales';

const HOUSES: readonly {
  wall: string;
  facing: Facing;
  wood: string;
  cloth: string;
  view: Stops;
}[] = [
  {
    wall: '#d9b58a',
    facing: 'planks',
    wood: '#9a6238',
    cloth: '#c9604f',
    view: ['#6cc4ff', '#e6f8ff'],
  },
  {
    wall: '#ffd9e0',
    facing: 'stripes',
    wood: '#5fb8c9',
    cloth: '#ffc431',
    view: ['#7fd0ff', '#fff0f6'],
  },
  {
    wall: '#d5efe6',
    facing: 'tiles',
    wood: '#e0a866',
    cloth: '#ee6b6b',
    view: ['#8fd0f5', '#d8f5b0'],
  },
  {
    wall: '#b5cf8f',
    facing: 'planks',
    wood: '#7a5a3a',
    cloth: '#e8a03a',
    view: ['#a0e0ff', '#7fcf6a'],
  },
  {
    wall: '#4f9fb5',
    facing: 'planks',
    wood: '#4a5f66',
    cloth: '#3fb58f',
    view: ['#2fc0e0', '#0f4f8f'],
  },
  {
    wall: '#8fc96f',
    facing: 'scales',
    wood: '#a8703a',
    cloth: '#f0d060',
    view: ['#8fd8ff', '#4faf5a'],
  },
  {
    wall: '#f3c98a',
    facing: 'bricks',
    wood: '#b5503a',
    cloth: '#7a4fc9',
    view: ['#ffb05e', '#fff0c0'],
  },
  {
    wall: '#7a72b0',
    facing: 'bricks',
    wood: '#4a3a66',
    cloth: '#d94f8a',
    view: ['#141850', '#6a4fb0'],
  },
  {
    wall: '#d5e8fa',
    facing: 'bricks',
    wood: '#8aa5d0',
    cloth: '#e05a5a',
    view: ['#1b2a6b', '#5fe0c0'],
  },
  {
    wall: '#aab4cf',
    facing: 'tiles',
    wood: '#5f6a94',
    cloth: '#ff8a3d',
    view: ['#05061f', '#2a2a70'],
  },
];
type House = (typeof HOUSES)[number];

function drawWall(pen: Pen, { facing }: House, color: string): void {
  const whole = rect(0, 0, BAY, BAY);
  const [columns, rows] = {
    planks: [7, 1],
    stripes: [12, 1],
    tiles: [8, 8],
    bricks: [5, 10],
    scales: [8, 10],
  }[facing];
  clipped(pen, whole, 0, () => {
    box(pen, whole, 0, color);
    divide(inset(whole, -24), columns ?? 1, rows, 0).forEach((piece, index) => {
      const isSetOff =
        (facing === 'bricks' || facing === 'scales') &&
        Math.floor(index / (columns ?? 1)) % 2 === 1;
      const fill = index % (facing === 'stripes' ? 2 : 3) ? color : lighten(color, 0.16);
      box(
        pen,
        shifted(piece, isSetOff ? piece.width / 2 : 0, 0),
        facing === 'scales' ? [0, 0, 18, 18] : 2,
        { fill, stroke: darken(color, 0.1), width: 1.2 },
      );
    });
    box(pen, whole, 0, radial(pen, xy(100, 80), 220, ['#ffffff20', '#1a0a3048']));
  });
}

const ledges = (bay: Bay, wood: string): Layer[] =>
  ROWS[bay].slice(0, -1).map(([y, from, to]) => [slab(from - 22, y + 20, to - from + 44, 6), wood]);

const FURNITURE: Record<Bay, (pen: Pen, house: House) => void> = {
  shelves: (pen, { wood }) =>
    drawLayers(pen, [
      ['M40 68l12 14V68M188 68l12 14V68M40 124l12 14V124M188 124l12 14V124', darken(wood, 0.2)],
      ...ledges('shelves', wood),
    ]),
  window(pen, { wood, cloth, view }) {
    clipped(pen, rect(55, 16, 130, 94), 34, () => {
      drawWash(pen, rect(55, 16, 130, 94), view);
      drawSun(pen, xy(150, 44), 11, '#fff6d0');
    });
    box(pen, rect(55, 16, 130, 94), 34, { stroke: wood, width: 6 });
    drawLayers(pen, [
      ['M34 10H76Q70 60 44 76L48 110H34zM206 10H164Q170 60 196 76L192 110H206z', cloth],
      [slab(30, 170, 9, 62) + slab(201, 170, 9, 62), wood],
      ...ledges('window', wood),
    ]);
  },
  pegs(pen, { wood }) {
    box(pen, rect(12, 14, 216, 164), 8, outlined(lighten(wood, 0.35), 2));
    for (const hole of divide(rect(16, 18, 208, 156), 13, 10, 0))
      disc(pen, centreOf(hole), 1.4, darken(wood, 0.2));
  },
  line(pen, { cloth, wood }) {
    for (const y of [28, 100]) {
      line(pen, [xy(0, y - 3), xy(120, y + 3), xy(240, y - 3)], '#fff6e3', 2);
      for (const flag of range(9))
        polygon(
          pen,
          [xy(26 * flag + 6, y), xy(26 * flag + 26, y), xy(26 * flag + 16, y + 14)],
          fade(flag % 2 ? cloth : wood, 0.6),
        );
    }
    drawLayers(pen, [
      ['M30 232V170Q120 150 210 170V232z', cloth],
      [slab(16, 192, 22, 40) + slab(202, 192, 22, 40), darken(cloth, 0.15)],
    ]);
  },
  crates(pen, { wood }) {
    for (const [x, y] of [
      [80, 82],
      [42, 138],
      [120, 138],
      [6, 194],
      [82, 194],
      [158, 194],
    ] as const)
      drawLayers(pen, [
        [slab(x, y, 78, y > 190 ? 38 : 56), lighten(wood, 0.15)],
        [
          `M${x + 5} ${y + 5}l68 ${y > 190 ? 28 : 46}M${x + 73} ${y + 5}l-68 ${y > 190 ? 28 : 46}`,
          wood,
          4,
        ],
      ]);
  },
  dresser: (pen, { wood, cloth }) =>
    drawLayers(pen, [
      ['M24 166V20Q120-8 216 20V166z', darken(cloth, 0.3)],
      [slab(14, 166, 212, 66), wood],
      [slab(24, 174, 92, 24) + slab(124, 174, 92, 24), lighten(wood, 0.2)],
      [dots(3, [70, 186], [170, 186]), '#ffd04a'],
      ...ledges('dresser', wood),
    ]),
};

export function houseOf(level: number): House {
  return at(HOUSES, (level - 1) % PLACES);
}

export function drawItem(pen: Pen, { curio, paint, tilt, size, x, y }: Item): void {
  placed(pen, { x, y, angle: tilt / 10, scale: size / 100 }, () => drawCurio(pen, curio, paint));
}

export function drawHouse(
  pen: Pen,
  { level, bays, items }: Pick<State, 'level' | 'bays' | 'items'>,
): void {
  const house = houseOf(level);
  bays.forEach((bay, index) =>
    placed(pen, { x: (index % 3) * BAY, y: Math.floor(index / 3) * BAY }, () => {
      drawWall(pen, house, index % 2 ? house.wall : blend(house.wall, house.cloth, 0.16));
      FURNITURE[bay](pen, house);
      box(pen, rect(0, 0, BAY, BAY), 0, { stroke: darken(house.wood, 0.3), width: 5 });
      box(pen, rect(0, 231, BAY, 9), 0, house.wood);
    }),
  );
  for (const item of items.toSorted((a, b) => a.y - b.y)) drawItem(pen, item);
}
