/** The outline of each piece, as path data in the picture's own units. */
import { at, createRng, type GridSize, range, vec, type Vec } from '@playloft/engine/rules';
import { xy } from '@playloft/engine/stage';
import { SIDE } from '../state';

/** Three curves along a side of length 1: a shoulder, the knob, and the other shoulder. */
const KNOB = [
  xy(0.3, 0.04),
  xy(0.49, 0.03),
  xy(0.41, -0.1),
  xy(0.28, -0.32),
  xy(0.72, -0.32),
  xy(0.59, -0.1),
  xy(0.51, 0.03),
  xy(0.7, 0.04),
];

export function outlinesOf({ columns, rows, cut }: GridSize & { cut: number }): string[] {
  const rng = createRng(cut);
  const [width, height] = [SIDE / columns, SIDE / rows];

  function side(from: Vec, step: Vec, isStraight: boolean): Vec[] {
    const bulge = isStraight
      ? 0
      : rng.pick([-1, 1]) * rng.range(0.9, 1.1) * Math.min(width, height);
    const outward = vec.scale(vec.normalize(xy(-step.y, step.x)), bulge);
    const slide = rng.range(-0.05, 0.05);
    const knob = KNOB.map(({ x, y }) =>
      vec.add(vec.add(from, vec.scale(step, x + slide)), vec.scale(outward, y)),
    );
    return [from, ...knob, vec.add(from, step)];
  }

  const corners = range(rows + 1).flatMap((row) =>
    range(columns + 1).map((column) => xy(column * width, row * height)),
  );
  const across = corners.map((corner) => side(corner, xy(width, 0), corner.y % SIDE === 0));
  const down = corners.map((corner) => side(corner, xy(0, height), corner.x % SIDE === 0));
  const written = ({ x, y }: Vec): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  return range(columns * rows).map((cell) => {
    const corner = cell + Math.floor(cell / columns);
    const sides = [
      at(across, corner),
      at(down, corner + 1),
      at(across, corner + columns + 1).toReversed(),
      at(down, corner).toReversed(),
    ];
    return `M${written(at(corners, corner))}C${sides.flatMap((points) => points.slice(1).map(written)).join(' ')}z`;
  });
}
