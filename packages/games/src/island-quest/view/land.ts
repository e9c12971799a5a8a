/** One room's ground and all that stands on it. */
import { at, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  darken,
  disc,
  glow,
  lighten,
  ORIGIN,
  type Pen,
  placed,
  type Rect,
  rect,
  rectAround,
  shadow,
  shape,
  star,
  xy,
} from '@playloft/engine/stage';
import { dots, drawLayers, ellipse, type Layer, slab } from '../../kits/arcade/view/layers';
import { INK, lit, outlined } from '../../kits/arcade/view/toon';
import { tileAt } from '../ground';
import { cellOf, roomOf } from '../maps';
import type { Place, State } from '../state';

export const TILE = 48;

const ZONES = [
  { ground: '#f3dfa2', leaf: '#3fb562' },
  { ground: '#9adc6a', leaf: '#2a9450' },
  { ground: '#7fcfa5', leaf: '#2f7f8a' },
  { ground: '#dcb98a', leaf: '#d9703a' },
];
const TEMPLE_STONES = ['#7fb58f', '#6fa5d0', '#d08f72'];
/** Each island has its own light. */
const LIGHTS = [
  '#ffffff',
  '#fff0a0',
  '#7fe0a0',
  '#ff9f5a',
  '#b8c4e8',
  '#e8603a',
  '#e0f0ff',
  '#6a5fc9',
  '#ff8fc0',
  '#ffd070',
  '#ffb030',
  '#90e8ff',
  '#e090ff',
  '#8090a8',
  '#60d0d0',
  '#70a060',
  '#3050a0',
  '#c8d8e0',
  '#ff7060',
  '#208878',
];

const PROPS: Record<string, readonly Layer[]> = {
  b: [
    ['M-21 18Q-28-10-12-14Q0-28 12-14Q28-10 21 18z', '#6a4a7f'],
    ['M-16 10Q-10-14 4-4T16 8M-10-10L12-8', '#3a2a4f', 3],
    ['M-20-8l-7-6 10-1zM-2-19l3-9 5 9zM19-8l8-4-4 9z', '#c9a8e0'],
    [dots(2.6, [-8, 4], [9, -1]), '#ff4f7a'],
  ],
  r: [
    ['M-22 18L-23-4L-10-21L12-19L23-2L20 18z', '#a9a2b8'],
    ['M-10-21L-2-6L-8 4M-2-6L10-2L12 10', '#5f5878', 2],
  ],
  L: [
    [slab(-24, -28, 48, 52), '#b5763a'],
    ['M-12-28V24M12-28V24', '#7a4a24', 2],
    [slab(-10, -10, 20, 20), '#ffd04a'],
    [`${ellipse(0, -2, 3.4)}M-1.5 0h3l1 7h-5z`, INK],
  ],
  x: [['M-18 0L-12-16L-6 0zM4-2L10-18L16-2zM-8 18L-2 2L4 18zM10 20L15 6L20 20z', '#e6ebf7']],
  s: [
    [ellipse(0, 0, 25, 23), '#c9a05a'],
    ['M0 0a4 4 0 0 1 8 0a9 9 0 0 1-18 0a14 14 0 0 1 27-2', '#9a7038', 2.4],
  ],
  k: [
    [slab(-21, -21, 42, 42), '#8a8aa0'],
    [dots(3.6, [-10, -8], [10, -8], [-10, 12], [10, 12]), '#2a2540'],
  ],
  T: [
    ['M-34 22V-22L-22-42H22L34-22V22z', '#d9cfb8'],
    ['M-38-22H38M-26-42H26', '#b5a888', 6],
    ['M-15 22V-4Q0-24 15-4V22z', '#241a3f'],
    [ellipse(0, -31, 5), '#35e0c0'],
  ],
  '*': [
    ['M-20 22L-12-62H12L20 22z', '#ffffff'],
    ['M-18 2H18L16-16H-16zM-14.5-34H14.5L13-50H-13zM-16-80L0-96L16-80z', '#e8403a'],
    [slab(-10, -80, 20, 18), '#8fa0c4'],
    ['M-7 22V10Q0 2 7 10V22z', '#4a3050'],
  ],
};

function drawWall(pen: Pen, cell: number, color: string, isIndoors: boolean): void {
  if (isIndoors) {
    box(pen, rect(-24, -24, 48, 48), 0, darken(color, 0.55));
    return box(pen, rect(-23.5, -34, 47, 42), 4, {
      fill: darken(color, 0.22 + 0.04 * (cell % 3)),
      stroke: darken(color, 0.6),
      width: 1.5,
    });
  }
  shadow(pen, xy(4, 16), 30, 13, 0.45);
  box(pen, rect(-5, 2, 10, 18), 3, outlined('#8a5a34', 1.2));
  for (const [x, y, radius] of [
    [-13, -4, 15],
    [13, -4, 15],
    [0, -16, 18],
  ] as const)
    disc(pen, xy(x, y), radius, lit(pen, lighten(color, 0.06 * (cell % 3)), 34, 1.2, xy(0, -10)));
}

/** `area` is in tiles. What stands just outside it is drawn too, since it leans in. */
export function drawTiles(
  pen: Pen,
  { level, place: index }: Pick<State, 'level' | 'place'>,
  place: Place,
  area: Rect,
): void {
  const spots = range((area.width + 2) * (area.height + 3)).map((step) =>
    xy(area.x - 1 + (step % (area.width + 2)), area.y - 1 + Math.floor(step / (area.width + 2))),
  );
  const inside = spots.filter(
    ({ x, y }) => x >= 0 && y >= 0 && x < place.columns && y < place.rows,
  );
  const colorsAt = (spot: Vec): { ground: string; leaf: string } => {
    const stone = TEMPLE_STONES[index - 1];
    const { ground, leaf } = stone
      ? { ground: lighten(stone, 0.35), leaf: stone }
      : at(ZONES, at(place.zones, roomOf(place, spot)));
    return {
      ground: blend(ground, at(LIGHTS, level - 1), 0.18),
      leaf: blend(leaf, at(LIGHTS, level - 1), 0.2),
    };
  };
  const each = (paint: (tile: string, cell: number, spot: Vec) => void): void =>
    inside.forEach((spot) =>
      placed(pen, vec.scale(vec.add(spot, xy(0.5, 0.5)), TILE), () =>
        paint(tileAt(place, spot), cellOf(place, spot), spot),
      ),
    );
  each((tile, cell, spot) => {
    const { ground } = colorsAt(spot);
    const isWet = tile === '~' || tile === 'w';
    box(
      pen,
      rectAround(ORIGIN, TILE + 1),
      0,
      isWet
        ? tile === '~'
          ? '#2fa8dc'
          : '#55cdf0'
        : (spot.x + spot.y) % 2
          ? ground
          : darken(ground, 0.035),
    );
    if (isWet) shape(pen, 'M-16-6q4-4 8 0t8 0M0 12q4-4 8 0t8 0', { stroke: '#ffffffb0', width: 2 });
    else if (index > 0)
      box(pen, rectAround(ORIGIN, TILE - 4), 5, { stroke: darken(ground, 0.12), width: 1.5 });
    else if ((cell * 7) % 11 === 0)
      star(pen, xy(8, -6), 5, cell % 2 ? '#ffffff' : '#ff8fb0', { waist: 0.6 });
    else if ((cell * 5) % 7 === 0)
      shape(pen, 'M-12 8l3 6M-7 6v8M-2 8l-3 6', { stroke: darken(ground, 0.22), width: 1.8 });
  });
  each((tile, cell, spot) =>
    tile === '#'
      ? drawWall(pen, cell, colorsAt(spot).leaf, index > 0)
      : drawLayers(pen, PROPS[tile] ?? []),
  );
}

export function drawChest(pen: Pen, isOpen: boolean): void {
  drawLayers(pen, [
    [
      isOpen ? 'M-15-4L-12-20H12L15-4z' : 'M-17-2Q-17-17-7-17H7Q17-17 17-2z',
      isOpen ? '#5a3418' : '#d9803a',
    ],
    [slab(-17, -3, 34, 18), '#b5632a'],
    [slab(-4, -6, 8, 10), '#ffd04a'],
  ]);
}

export const SPIKES: readonly Layer[] = [
  ['M-15-8L-10-26L-5-8zM5-8L10-26L15-8zM-15 12L-10-6L-5 12zM5 12L10-6L15 12z', '#f3f7ff'],
];

export function drawChime(pen: Pen, spots: number, isRung: boolean): void {
  if (isRung) glow(pen, ORIGIN, 40, '#7dffd8', 0.9);
  disc(pen, ORIGIN, 19, lit(pen, isRung ? '#5ff0c8' : '#e6e0f0', 28, 2));
  for (const spot of range(spots))
    disc(pen, vec.fromAngle((spot * TAU) / spots, spots === 1 ? 0 : 9.5), 3.4, INK);
}
