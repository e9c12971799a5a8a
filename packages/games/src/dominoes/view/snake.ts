/** Where the line lies, in half tiles from its first. Each arm runs out to `reach`, and doubles back. */
import { at, type Vec } from '@playloft/engine/rules';
import { xy } from '@playloft/engine/stage';
import type { Line } from '../line';

/** At angle 0, a tile's first half is on the left. */
export interface Pose extends Vec {
  angle: number;
}

const QUARTER = Math.PI / 2;

/** The arm that starts to the right and winds downwards, with each tile's first half the inner one. */
function armOf(doubles: readonly boolean[], start: number, reach: number): Pose[] {
  let [x, y, heading] = [start, 0, 1];
  let isInCorner = false;
  return doubles.map((isDouble) => {
    if (isInCorner) {
      const pose = { x: x + heading / 2, y: y + 2.5, angle: QUARTER };
      [y, heading, isInCorner] = [y + 3, -heading, false];
      return pose;
    }
    const length = isDouble ? 1 : 2;
    if (x * heading + length > reach) {
      isInCorner = true;
      return { x: x + heading / 2, y: y + 0.5, angle: QUARTER };
    }
    x += heading * length;
    return {
      x: x - (heading * length) / 2,
      y,
      angle: isDouble ? QUARTER : (1 - heading) * QUARTER,
    };
  });
}

export function posesOf(line: Line, origin: number, reach: number): Pose[] {
  if (line.length === 0) return [];
  const doubles = line.map(([first, second]) => first === second);
  const isAcross = at(doubles, origin);
  const start = isAcross ? 0.5 : 1;
  const before = armOf(doubles.slice(0, origin).reverse(), start, reach);
  return [
    ...before.map(({ x, y, angle }) => ({ x: -x, y: -y, angle })).reverse(),
    { ...xy(0, 0), angle: isAcross ? QUARTER : 0 },
    ...armOf(doubles.slice(origin + 1), start, reach),
  ];
}
