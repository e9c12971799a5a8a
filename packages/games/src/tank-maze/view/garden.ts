/** The garden, at 80 units to the tile. */
import { at, vec } from '@playloft/engine/rules';
import {
  box,
  type Camera,
  centreOf,
  darken,
  disc,
  divide,
  inset,
  lighten,
  ORIGIN,
  type Pen,
  placed,
  radial,
  type Rect,
  rect,
  rectAround,
  shape,
  shifted,
  type Size,
  star,
  xy,
} from '@playloft/engine/stage';
import { dots, drawLayers, ellipse, type Layer } from '../../kits/arcade/view/layers';
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { fitField } from '../../kits/arcade/view/turned-field';
import { GRID } from '../maze';
import { t } from '../messages';
import { gardenOf } from '../missions';
import type { Perk, Tile } from '../state';

export const TILE = 80;
const SEASONS = [
  { lawn: '#a5d95f', hedge: '#2f9a4a', bloom: '#ffd0e6' },
  { lawn: '#f0d9a0', hedge: '#1f8a62', bloom: '#ff6b6b' },
  { lawn: '#d9bd62', hedge: '#c9552a', bloom: '#ffd23f' },
  { lawn: '#dcecfa', hedge: '#3a7f8f', bloom: '#ffffff' },
  { lawn: '#9cc48a', hedge: '#3d7a52', bloom: '#c9a0ff' },
  { lawn: '#d9a877', hedge: '#5fae3a', bloom: '#ff5a3c' },
  { lawn: '#c9e8b8', hedge: '#7a55b8', bloom: '#ffe66b' },
  { lawn: '#7f9fd0', hedge: '#2a5a8a', bloom: '#c8fff0' },
];

const GROWTHS: Partial<Record<Tile, readonly Layer[]>> = {
  mud: [
    ['M-38-26Q-30-44-6-38T34-34Q46-14 38 6T32 36Q10 44-10 38T-38 30Q-46 4-38-26', '#7a5636'],
    ['M-24-16q10-8 22-2M4 18q10 6 20-2', '#9c7650', 4],
    [dots(5, [18, -16], [-18, 18]), '#8f6a44'],
  ],
  puffball: [
    [ellipse(3, 5, 37), '#b89f7a'],
    [ellipse(0, 0, 36), '#fff3d9'],
    [dots(4, [-18, -14], [16, -20], [-22, 12], [22, 12], [0, 25]), '#e8cf9f'],
    ['M0-14L4-5L14-6L7 2L11 11L1 7L-7 13L-6 3L-14-3L-4-5z', '#ff7a1f'],
  ],
  toadstool: [
    [dots(13, [-27, -27], [27, -27], [-27, 27], [27, 27]), '#ff9f5a'],
    [ellipse(2, 4, 38), '#8f1f3a'],
    [ellipse(0, 0, 38), '#ff4f5e'],
    ['M-28-8Q-24-26-6-29', '#ffb0b0', 5],
    [
      ellipse(4, -4, 10, 8) +
        dots(4.5, [-18, 12], [22, -18], [24, 12]) +
        dots(3, [2, 24], [-14, -10]),
      '#fff6e8',
    ],
  ],
};

function seasonOf(level: number): (typeof SEASONS)[number] {
  return at(SEASONS, gardenOf(level));
}

/** Round the origin. */
export function drawTile(pen: Pen, tile: Tile, level: number): void {
  const { hedge, bloom } = seasonOf(level);
  const area = rectAround(ORIGIN, TILE);
  if (tile === 'pond') {
    box(pen, inset(area, -2), 16, '#4ab8ec');
    shape(pen, 'M-24-14q6-6 12 0t12 0M2 20q6-6 12 0t12 0', { stroke: '#d5f4ff', width: 3 });
    return shape(pen, 'M20-16L31-22A13 13 0 1 0 32-11z', outlined('#4cc060', 2));
  }
  const growth = GROWTHS[tile];
  if (growth) return drawLayers(pen, growth);
  box(pen, shifted(area, 5, 7), 12, '#14300f38');
  if (tile === 'crate') {
    box(pen, inset(area, 3), 6, lit(pen, '#d9a05a', 70, 3));
    return shape(pen, 'M-27-27H27V27H-27zL27 27M27-27L-27 27', { stroke: '#8a5528', width: 6 });
  }
  box(pen, area, 12, darken(hedge, 0.35));
  for (const part of divide(inset(area, 2), 3, 3, 0))
    disc(
      pen,
      centreOf(part),
      16,
      radial(
        pen,
        centreOf(part),
        18,
        [lighten(hedge, 0.25), darken(hedge, 0.1)],
        vec.add(centreOf(part), xy(-6, -7)),
      ),
    );
  for (const spot of [xy(-18, 14), xy(16, -20), xy(22, 18)])
    star(pen, spot, 6, bloom, { points: 5, waist: 0.6 });
}

export function drawLawn(pen: Pen, area: Rect, camera: Camera, level: number): void {
  const { lawn, hedge } = seasonOf(level);
  const field = rect(0, 0, GRID.columns * TILE, GRID.rows * TILE);
  box(pen, area, 0, darken(hedge, 0.5));
  sprinkle(area, 900, (spot, roll) =>
    disc(pen, spot, 8 + 7 * roll, darken(hedge, 0.45 - 0.3 * roll)),
  );
  camera.look(pen, () => {
    box(pen, inset(field, -7), 14, darken(hedge, 0.6));
    divide(field, GRID.columns, GRID.rows, 0).forEach((cell, index) =>
      box(pen, inset(cell, -0.5), 0, index % 2 ? lawn : darken(lawn, 0.05)),
    );
    sprinkle(inset(field, 10), 240, (spot, roll) =>
      placed(pen, spot, () =>
        roll > 0.9
          ? star(pen, ORIGIN, 6, '#ffffffc0', { waist: 0.6 })
          : shape(pen, 'M-5-5L-2 2M0-7V2M5-5L2 2', { stroke: darken(lawn, 0.15), width: 2 }),
      ),
    );
  });
}

export const PERK_ART: Record<Perk, { name: string; icon: string }> = {
  bounce: { name: t('More bounce'), icon: 'M-15-10L-3 12L8-8L16 4' },
  fan: { name: t('Fan of seeds'), icon: 'M0 14V-14M0 14L-13-9M0 14L13-9' },
  speed: { name: t('Fast tracks'), icon: 'M-13-11L-2 0L-13 11M2-11L13 0L2 11' },
  rapid: { name: t('Quick reload'), icon: 'M5-15L-8 2H7L-5 15' },
  heart: { name: t('Repairs'), icon: 'M-12 0H12M0-12V12' },
  heavy: { name: t('Heavy seeds'), icon: 'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0M0 0h.1' },
  bark: { name: t('Bark shield'), icon: 'M0-14L12-9Q12 8 0 15Q-12 8-12-9z' },
  burst: {
    name: t('Bursting seeds'),
    icon: 'M0-15V-7M0 15V7M-15 0H-7M15 0H7M-10-10l3 3M10 10l-3-3M10-10l-3 3M-10 10l3-3',
  },
  thorn: { name: t('Thorn seeds'), icon: 'M-12 12L12-12L4 8M12-12L-8-4' },
  seek: { name: t('Seeking seeds'), icon: 'M-13 13Q-13-7 11-7M4-15L12-7L4 1' },
};

export function drawPerk(pen: Pen, perk: Perk): void {
  disc(pen, ORIGIN, 27, lit(pen, '#8a4ff0', 36, 3));
  shape(pen, PERK_ART[perk].icon, { stroke: '#ffffff', width: 6 });
}

const HEADER = 38;
export function cameraFor({ width, height }: Size): Camera {
  return fitField(inset(rect(0, HEADER, width, height - HEADER), 6), {
    width: GRID.columns * TILE,
    height: GRID.rows * TILE,
  });
}
