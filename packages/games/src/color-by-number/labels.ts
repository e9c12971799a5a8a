/** Where each patch's number goes: the middle of the largest square of it that shows. */
import { at, type Vec } from '@playloft/engine/rules';
import { covers, type Patch, SHEET } from './patches';

export interface Label extends Vec {
  /** How far the patch reaches from there, in every direction. */
  room: number;
}

const SIDE = SHEET + 2;

export function patchAt(patches: readonly Patch[], point: Vec): number {
  return patches.findLastIndex((patch) => covers(patch, point));
}

/** The top patch at each unit of the sheet, with a border of -1. */
function mapOf(patches: readonly Patch[]): Int16Array {
  const map = new Int16Array(SIDE * SIDE).fill(-1);
  patches.forEach((patch, index) => {
    const span = (values: number[]): [number, number] => [
      Math.max(1, Math.floor(Math.min(...values))),
      Math.min(SHEET, Math.ceil(Math.max(...values))),
    ];
    const [[left, right], [top, bottom]] = [
      span(patch.points.map(({ x }) => x)),
      span(patch.points.map(({ y }) => y)),
    ];
    for (let y = top; y <= bottom; y += 1) {
      for (let x = left; x <= right; x += 1)
        if (covers(patch, { x: x - 0.5, y: y - 0.5 })) map[y * SIDE + x] = index;
    }
  });
  return map;
}

export function labelsOf(patches: readonly Patch[]): Label[] {
  const map = mapOf(patches);
  const sides = new Int16Array(map.length);
  const labels = patches.map(() => ({ x: 0, y: 0, room: 0 }));
  map.forEach((patch, unit) => {
    if (patch < 0) return;
    const side =
      1 +
      Math.min(
        ...[1, SIDE, SIDE + 1].map((back) =>
          map[unit - back] === patch ? at(sides, unit - back) : 0,
        ),
      );
    sides[unit] = side;
    if (side / 2 > at(labels, patch).room)
      labels[patch] = {
        x: (unit % SIDE) - side / 2,
        y: Math.floor(unit / SIDE) - side / 2,
        room: side / 2,
      };
  });
  return labels;
}
