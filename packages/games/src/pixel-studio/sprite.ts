/** A sprite is frames of three layers of pixels. A pixel is a colour's number, or 0 where it is clear. */
import { at, range, SIDES, vec, type Vec } from '@playloft/engine/rules';
import type { Paint } from '../kits/drawing/paints';
import { ALPHABET } from '../kits/words/alphabet';
import sample from './sample.json' with { type: 'json' };

export const LAYERS = 3;
export const MOST_FRAMES = 8;
export const SIDES_OFFERED = { small: 16, large: 32 };

export const INKS: readonly Paint[] = [
  'night',
  'red',
  'yellow',
  'green',
  'sky',
  'white',
  'orange',
  'pink',
  'violet',
  'brown',
  'lime',
  'blue',
  'coral',
  'gold',
  'cream',
  'mint',
  'teal',
  'pine',
  'ice',
  'navy',
  'plum',
  'blush',
  'tan',
  'slate',
];

export interface Sprite {
  side: number;
  /** By frame, then by layer from the back, then by cell. */
  frames: number[][][];
}

export const clearLayer = (side: number): number[] => range(side * side).map(() => 0);

export function blankSprite(): Sprite {
  const side = SIDES_OFFERED.small;
  return { side, frames: [range(LAYERS).map(() => clearLayer(side))] };
}

/** A fox that hops on the spot. In `sample.json`, `a` is the first colour. */
export function sampleSprite(): Sprite {
  const side = SIDES_OFFERED.small;
  const layerOf = (rows: readonly string[], lift = 0): number[] =>
    clearLayer(side).map(
      (_, cell) => 1 + ALPHABET.indexOf(rows[Math.floor(cell / side) + lift]?.[cell % side] ?? '.'),
    );
  const poses = [
    layerOf(sample.fox),
    layerOf(sample.fox, 1),
    layerOf(sample.blink, 1),
    layerOf(sample.fox),
  ];
  return { side, frames: poses.map((pose) => [layerOf(sample.meadow), pose, clearLayer(side)]) };
}

export function flattened({ side, frames }: Sprite, frame: number): number[] {
  return clearLayer(side).map(
    (_, cell) => at(frames, frame).findLast((layer) => layer[cell])?.[cell] ?? 0,
  );
}

const placeOf = (side: number, cell: number): Vec => ({
  x: cell % side,
  y: Math.floor(cell / side),
});

/** Both ends included, with no gaps and no doubled corners. */
export function cellsBetween(side: number, from: number, to: number): number[] {
  const [start, end] = [placeOf(side, from), placeOf(side, to)];
  const steps = Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y));
  return range(steps + 1).map((step) => {
    const { x, y } = vec.mix(start, end, step / (steps || 1));
    return Math.round(y) * side + Math.round(x);
  });
}

export const FIGURES = ['line', 'box', 'ring'] as const;
export type Figure = (typeof FIGURES)[number];

/** A line between two cells, or the edge of a box or a ring that has them as its corners. */
export function cellsOfFigure(side: number, figure: Figure, from: number, to: number): number[] {
  if (figure === 'line') return cellsBetween(side, from, to);
  const [start, end] = [placeOf(side, from), placeOf(side, to)];
  const middle = vec.mix(start, end, 0.5);
  function isInside({ x, y }: Vec): boolean {
    const across = Math.abs(x - middle.x) / (Math.abs(end.x - middle.x) + 0.4);
    const down = Math.abs(y - middle.y) / (Math.abs(end.y - middle.y) + 0.4);
    return figure === 'box' ? Math.max(across, down) <= 1 : across * across + down * down <= 1;
  }
  return range(side * side).filter((cell) => {
    const place = placeOf(side, cell);
    return isInside(place) && SIDES.some(([x, y]) => !isInside(vec.add(place, { x, y })));
  });
}

export const mirrorOf = (side: number, cell: number): number => cell + side - 1 - 2 * (cell % side);
