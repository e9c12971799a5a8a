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
import { sprinkle } from '../../kits/arcade/view/scenery';
import { lit, outlined } from '../../kits/arcade/view/toon';
import { fitField } from '../../kits/arcade/view/turned-field';
import { GRID } from '../maze';
import { t } from '../messages';
import type { Perk, Tile } from '../state';

export const TILE = 80;
const SEASONS = [
  { lawn: '#a5d95f', hedge: '#2f9a4a', bloom: '#ffd0e6' },
  { lawn: '#f0d9a0', hedge: '#1f8a62', bloom: '#ff6b6b' },
  { lawn: '#d9bd62', hedge: '#c9552a', bloom: '#ffd23f' },
  { lawn: '#dcecfa', hedge: '#3a7f8f', bloom: '#ffffff' },
];

function seasonOf(level: number): (typeof SEASONS)[number] {
  return at(SEASONS, Math.floor((level - 1) / 8));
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
