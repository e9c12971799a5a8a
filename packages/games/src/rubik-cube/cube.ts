/**
 * The cube as stickers in space. Cubies are two units wide, so that every coordinate is an
 * integer and a turn is exact. x points right, y up and z towards the player.
 */
import { at, range } from '@playloft/engine/rules';

export type Triple = readonly [x: number, y: number, z: number];

export interface Sticker {
  /** The centre of its cubie, and the way that it faces. */
  cubie: Triple;
  normal: Triple;
}

export interface Turn {
  axis: number;
  /** Counted from the axis's negative end. */
  layer: number;
  /** Quarter turns, anticlockwise as seen from the axis's positive end: 1, 2 or 3. */
  quarters: number;
}

export interface Geometry {
  size: number;
  cubies: Triple[];
  /** Face by face, in the order of NORMALS. */
  stickers: Sticker[];
  /** By axis and layer: the sticker that a quarter turn brings to each place. */
  sources: number[][][];
}

/** Right, left, up, down, front, back. */
export const NORMALS: readonly Triple[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];

export function dot(a: Triple, b: Triple): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function layerOf(size: number, cubie: Triple, axis: number): number {
  return (at(cubie, axis) + size - 1) / 2;
}

function quarterTurned([x, y, z]: Triple, axis: number): Triple {
  return at<Triple>(
    [
      [x, -z, y],
      [z, y, -x],
      [-y, x, z],
    ],
    axis,
  );
}

function buildGeometry(size: number): Geometry {
  const steps = range(size).map((layer) => 2 * layer - size + 1);
  const cubies = steps.flatMap((x) => steps.flatMap((y) => steps.map((z): Triple => [x, y, z])));
  const stickers = NORMALS.flatMap((normal) =>
    cubies.filter((cubie) => dot(cubie, normal) === size - 1).map((cubie) => ({ cubie, normal })),
  );
  const placeOf = (cubie: Triple, normal: Triple): string => `${cubie.join()} ${normal.join()}`;
  const sources = range(3).map((axis) =>
    range(size).map((layer) => {
      const arrivals = stickers.map(({ cubie, normal }) =>
        layerOf(size, cubie, axis) === layer
          ? placeOf(quarterTurned(cubie, axis), quarterTurned(normal, axis))
          : placeOf(cubie, normal),
      );
      return stickers.map(({ cubie, normal }) => arrivals.indexOf(placeOf(cubie, normal)));
    }),
  );
  return { size, cubies, stickers, sources };
}

const GEOMETRIES = [buildGeometry(2), buildGeometry(3)];

export function geometryOf(size: number): Geometry {
  return at(GEOMETRIES, size - 2);
}

/** A colour is the number of the face that it starts on. */
export function solvedColors(size: number): number[] {
  return range(6 * size * size).map((sticker) => Math.floor(sticker / (size * size)));
}

export function turned(
  size: number,
  colors: readonly number[],
  { axis, layer, quarters }: Turn,
): number[] {
  const sources = at(at(geometryOf(size).sources, axis), layer);
  return range(quarters).reduce(
    (before) => sources.map((source) => at(before, source)),
    [...colors],
  );
}

/** The faces that are all one colour, whichever way up the cube is. */
export function solvedFaces(size: number, colors: readonly number[]): number {
  const faces = range(6).map((face) => colors.slice(face * size * size, (face + 1) * size * size));
  return faces.filter((face) => new Set(face).size === 1).length;
}

export function reversed(turn: Turn): Turn {
  return { ...turn, quarters: 4 - turn.quarters };
}

/** Adds a turn to a history, merging it with an earlier one of the same layer where it can. */
export function withTurn(history: readonly Turn[], turn: Turn): Turn[] {
  // Turns about one axis can be made in any order, so look back through all of them.
  const runStart = history.findLastIndex(({ axis }) => axis !== turn.axis) + 1;
  const twin = history.slice(runStart).find(({ layer }) => layer === turn.layer);
  const quarters = ((twin?.quarters ?? 0) + turn.quarters) % 4;
  const others = history.filter((earlier) => earlier !== twin);
  return quarters === 0 ? others : [...others, { ...turn, quarters }];
}
