/** Turns a picture's art into numbered patches. */
import { at, minBy, vec, type Vec } from '@playloft/engine/rules';
import { type Paint, PAINTS } from '../kits/drawing/paints';
import { flatten, type Shape } from '../kits/drawing/shapes';
import { type Label, labelsOf, mapOf, shapeAt } from './labels';
import { PICTURES } from './pictures/index';

export interface Patch extends Label {
  pot: number;
}

export interface Picture {
  name: string;
  /** A sliver too thin for a number belongs to the nearest patch of its paint. Print has no patch. */
  shapes: (Shape & { patch: number | undefined })[];
  patches: Patch[];
  /** In the order of their numbers. */
  paints: Paint[];
  patchAt(point: Vec): number | undefined;
}

const LEAST_ROOM = 1.1;

function build({ name, draw }: (typeof PICTURES)[number]): Picture {
  const art = flatten(draw()).filter(({ points }) => points.length > 1);
  const map = mapOf(art);
  const labels = labelsOf(map, art.length);
  const roomy = art
    .map((shape, index) => ({ shape, label: at(labels, index) }))
    .filter(({ shape, label }) => shape.print === undefined && label.room >= LEAST_ROOM);
  const paints = Object.keys(PAINTS).flatMap(
    (key) => roomy.find(({ shape }) => shape.paint === key)?.shape.paint ?? [],
  );

  function patchOf(shape: Shape): number | undefined {
    if (shape.print !== undefined) return undefined;
    const alike = roomy.filter((other) => other.shape.paint === shape.paint);
    const owner = minBy(alike, (other) =>
      other.shape === shape ? -1 : vec.distance(other.label, at(shape.points, 0)),
    );
    return owner && roomy.indexOf(owner);
  }

  const shapes = art.map((shape) => ({ ...shape, patch: patchOf(shape) }));
  return {
    name,
    shapes,
    paints,
    patches: roomy.map(({ shape, label }) => ({ ...label, pot: paints.indexOf(shape.paint) })),
    patchAt: (point) => shapes[shapeAt(map, point)]?.patch,
  };
}

/** A picture never changes, so each is built once and stays out of the state. */
const built = new Map<number, Picture>();

export function pictureOf({ level }: { level: number }): Picture {
  const picture = built.get(level) ?? build(at(PICTURES, level - 1));
  built.set(level, picture);
  return picture;
}
