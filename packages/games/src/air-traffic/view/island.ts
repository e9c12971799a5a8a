import { at, range, TAU, vec } from '@playloft/engine/rules';
import {
  box,
  clipped,
  darken,
  disc,
  downward,
  fade,
  finish,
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
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawTree, sprinkle } from '../../kits/arcade/view/scenery';
import { drawEye, lit, outlined } from '../../kits/arcade/view/toon';
import { type Gate, ISLANDS, MODELS } from '../islands';
import { type Field, type IslandId, type Model, SKY } from '../state';
import { drawCraft, LIVERIES } from './crafts';

export const CLIMATES: Record<
  IslandId,
  { sea: string; shoal: string; beach: string; grass: string; trees: string }
> = {
  palm: { sea: '#1a9fd0', shoal: '#4fd8e0', beach: '#f7e6b0', grass: '#7fcf55', trees: '#2f9e55' },
  maple: { sea: '#2a7fb8', shoal: '#55b4d0', beach: '#e6d2a8', grass: '#b8c855', trees: '#e8702a' },
  frost: { sea: '#24588f', shoal: '#5f9fd0', beach: '#bfe0f5', grass: '#f2f8ff', trees: '#2f7f78' },
  ember: { sea: '#14707f', shoal: '#2fa8a0', beach: '#5f5568', grass: '#7f9a58', trees: '#3f6a48' },
};
export const FIELD_LENGTHS: Record<Field, number> = {
  strip: 105,
  runway: 150,
  pad: 0,
  lagoon: 100,
};

/** Upright, round the origin. */
export const SIGHTS: readonly ((pen: Pen) => void)[] = [
  (pen) => {
    shape(pen, 'M-9 16L-6-12H6L9 16z', lit(pen, '#ffffff', 20, 1.3));
    shape(pen, 'M-7-5H7l.6 6H-7.6zM-8.3 8H8.3l.6 6H-8.9z', '#f0403a');
    box(pen, rect(-5, -19, 10, 7), 1, outlined('#ffe96b', 1.1));
    shape(pen, 'M-8-19L0-26 8-19z', outlined('#f0403a', 1.1));
  },
  (pen) => {
    oval(pen, xy(0, 11), 26, 6, '#ffffff70');
    shape(
      pen,
      'M20 10Q24-10 4-10Q-8-10-13 2l-3-7-3-6-2 5-6-1 5 6Q-20 12-10 11z',
      lit(pen, '#4a5fc0', 22, 1.3),
    );
    drawEye(pen, xy(11, 0), 2.8);
    shape(pen, 'M6-11v-8M6-15q-2-7-8-5M6-15q2-7 8-5', { stroke: '#e6faff', width: 2.2 });
  },
  (pen) => {
    shape(pen, 'M-26 16L-4-22H4L26 16Q0 24-26 16z', lit(pen, '#9a85a0', 24, 1.3));
    shape(pen, 'M-12-8L-4-22H4L12-8 5-4 1-10-5-3z', '#ffffff');
  },
];

function drawField(pen: Pen, field: Field): void {
  const [color, length] = [LIVERIES[field], FIELD_LENGTHS[field]];
  if (field === 'pad') disc(pen, ORIGIN, 23, { fill: '#55526f', stroke: color, width: 4 });
  else if (field === 'lagoon')
    for (const y of [-16, 16]) line(pen, [xy(-14, y), xy(length, y)], color, 6, [0.1, 14]);
  else
    box(pen, rect(-18, -14, length + 18, 28), 6, {
      fill: field === 'strip' ? '#a8845a' : '#55526f',
      stroke: color,
      width: 3,
    });
  if (field !== 'pad') line(pen, [xy(22, 0), xy(length - 8, 0)], '#ffffffc0', 2, [9, 9]);
  const [model] =
    Object.entries(MODELS).find(([, specification]) => specification.field === field) ?? [];
  placed(pen, { scale: 0.62, opacity: 0.75 }, () => drawCraft(pen, model as Model));
}

/** `upright` turns what stands up against the camera's own turn. */
export function drawIsland(pen: Pen, id: IslandId, upright: number): void {
  const { land, gates, sights } = ISLANDS[id];
  const { shoal, beach, grass, trees } = CLIMATES[id];
  const coasts = [
    [34, fade(shoal, 0.3)],
    [18, shoal],
    [7, '#ffffff'],
    [4, beach],
    [-8, darken(grass, 0.12)],
    [-11, grass],
  ] as const;
  for (const [margin, color] of coasts) {
    pen.beginPath();
    for (const [x, y, radius] of land)
      for (const lobe of range(7)) {
        const spot = vec.add({ x, y }, vec.fromAngle(lobe * 0.9 + x, radius * 0.36));
        pen.moveTo(spot.x, spot.y);
        pen.arc(spot.x, spot.y, Math.max(1, radius * (0.62 + 0.04 * (lobe % 3)) + margin), 0, TAU);
      }
    finish(pen, color);
  }
  const fields = Object.entries(gates) as [Field, Gate][];
  sprinkle(wholeOf(SKY), 330, (spot, roll) => {
    const isInland = land.some(([x, y, radius]) => vec.distance(spot, { x, y }) < radius - 20);
    const isOnField = fields.some(
      ([field, one]) =>
        vec.distance(
          spot,
          vec.nearestOnSegment(
            spot,
            one,
            vec.add(one, vec.fromAngle(one.angle, FIELD_LENGTHS[field] + 1)),
          ),
        ) < 32,
    );
    if (!isInland || isOnField) return;
    if (roll > 0.25)
      return drawTree(
        pen,
        { ...spot, angle: upright, scale: 0.26 },
        trees,
        id === 'frost' ? 'fir' : 'round',
      );
    placed(pen, { ...spot, angle: upright }, () => {
      box(pen, rect(-6, -6, 12, 8), 1, outlined('#fff6e2', 0.8));
      shape(pen, 'M-8-5L0-12 8-5z', outlined('#e8604a', 0.8));
    });
  });
  for (const [field, one] of fields) placed(pen, one, () => drawField(pen, field));
  sights.forEach((sight, index) =>
    placed(pen, { ...sight, angle: upright, scale: 1.25 }, () => at(SIGHTS, index)(pen)),
  );
}

export function drawOcean(pen: Pen, area: Rect, id: IslandId): void {
  const { sea } = CLIMATES[id];
  box(pen, area, 0, downward(pen, area, [lighten(sea, 0.08), darken(sea, 0.1)]));
  sprinkle(area, 70, (spot) =>
    placed(pen, spot, () => shape(pen, 'M-8 0q4-3 8 0t8 0', { stroke: '#ffffff30', width: 1.4 })),
  );
}

export function drawIslandPortrait(pen: Pen, value: string): void {
  clipped(pen, rectAround(ORIGIN, 96, 80), 12, () => {
    drawOcean(pen, rectAround(ORIGIN, 96), value as IslandId);
    placed(pen, { x: -60, y: -40, scale: 0.2 }, () => drawIsland(pen, value as IslandId, 0));
  });
}
