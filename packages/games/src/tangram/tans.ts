/** The seven pieces, and the geometry of covering a shadow with them. */
import { at, range, TAU, vec, type Vec } from '@playloft/engine/rules';

export type Kind = 'large' | 'medium' | 'square' | 'slant' | 'small';

/** Its place is its middle. */
export interface Tan extends Vec {
  kind: Kind;
  /** In eighths, clockwise. */
  turn: number;
  isFlipped: boolean;
}

const triangle = (leg: number): number[][] => [
  [0, 0],
  [leg, 0],
  [0, leg],
];
const CORNERS: Record<Kind, number[][]> = {
  large: triangle(200),
  medium: triangle(141.4),
  small: triangle(100),
  square: [
    [0, 0],
    [100, 0],
    [100, 100],
    [0, 100],
  ],
  slant: [
    [0, 0],
    [100, 0],
    [200, 100],
    [100, 100],
  ],
};
const KINDS: Partial<Record<string, Kind>> = { L: 'large', M: 'medium', S: 'small', Q: 'square' };
/** How far a piece may stray over an edge, since places are whole numbers. */
const SLACK = 4;
const SNAP = 48;

function middleOf(points: readonly Vec[]): Vec {
  return vec.scale(points.reduce(vec.add), 1 / points.length);
}

export function cornersOf(tan: Tan): Vec[] {
  const corners = CORNERS[tan.kind].map(([x = 0, y = 0]) => ({ x, y: tan.isFlipped ? -y : y }));
  const middle = middleOf(corners);
  return corners.map((corner) =>
    vec.add(tan, vec.rotate(vec.subtract(corner, middle), (tan.turn * TAU) / 8)),
  );
}

/** A figure's pieces, largest first, with the figure's middle at the origin. */
export function tansOf(written: string): Tan[] {
  const tans = written.split(' ').map((piece): Tan => {
    const [letter = '', ...numbers] = piece.split(',');
    const [x = 0, y = 0, turn = 0] = numbers.map(Number);
    const tan = { kind: KINDS[letter] ?? 'slant', x: 0, y: 0, turn, isFlipped: letter === 'F' };
    return { ...tan, ...vec.subtract({ x, y }, at(cornersOf(tan), 0)) };
  });
  const middleAlong = (axis: 'x' | 'y'): number => {
    const places = tans.flatMap(cornersOf).map((corner) => corner[axis]);
    return (Math.min(...places) + Math.max(...places)) / 2;
  };
  return tans.map((tan) => ({
    ...tan,
    x: Math.round(tan.x - middleAlong('x')),
    y: Math.round(tan.y - middleAlong('y')),
  }));
}

/** How far a point lies inside a piece's corners. It is below zero outside them. */
export function depthIn(corners: readonly Vec[], point: Vec): number {
  const middle = middleOf(corners);
  const depths = corners.map((from, index) => {
    const along = vec.normalize(vec.subtract(at(corners, (index + 1) % corners.length), from));
    return (
      vec.cross(along, vec.subtract(point, from)) *
      Math.sign(vec.cross(along, vec.subtract(middle, from)))
    );
  });
  return Math.min(...depths);
}

/** Points round a piece's rim and within it, by which it is tried. */
function probesOf(tan: Tan): Vec[] {
  const corners = cornersOf(tan);
  const rim = corners.flatMap((from, index) =>
    range(6).map((step) => vec.mix(from, at(corners, (index + 1) % corners.length), step / 6)),
  );
  return [0.96, 0.5].flatMap((share) => rim.map((point) => vec.mix(tan, point, share)));
}

/** Whether it lies wholly in the shadow and on no other piece. Seven that do so cover it. */
export function fits(tan: Tan, shadow: readonly Tan[], others: readonly Tan[]): boolean {
  const [dark, taken] = [shadow.map(cornersOf), others.map(cornersOf)];
  return probesOf(tan).every(
    (probe) =>
      dark.some((part) => depthIn(part, probe) > -SLACK) &&
      taken.every((part) => depthIn(part, probe) < SLACK),
  );
}

/** The nearest place at which it fits with a corner on a corner, if one is near. */
export function snapped(tan: Tan, shadow: readonly Tan[], others: readonly Tan[]): Tan {
  const anchors = [...shadow, ...others].flatMap(cornersOf);
  const places = cornersOf(tan)
    .flatMap((corner) => anchors.map((anchor) => vec.subtract(anchor, corner)))
    .filter((shift) => vec.length(shift) < SNAP)
    .toSorted((one, other) => vec.dot(one, one) - vec.dot(other, other))
    .map(({ x, y }) => ({ ...tan, x: Math.round(tan.x + x), y: Math.round(tan.y + y) }));
  return places.find((place) => fits(place, shadow, others)) ?? tan;
}

/** Every way in which a piece of this kind fits with a corner on a corner. */
export function placesFor(kind: Kind, shadow: readonly Tan[], others: readonly Tan[]): Tan[] {
  const dark = shadow.map(cornersOf);
  const isDark = (point: Vec): boolean => dark.some((part) => depthIn(part, point) > -SLACK);
  const poses = range(kind === 'slant' ? 16 : 8).map((pose): Tan => ({
    kind,
    x: 0,
    y: 0,
    turn: pose % 8,
    isFlipped: pose >= 8,
  }));
  const places: Tan[] = [];
  for (const pose of poses) {
    const corners = cornersOf(pose);
    for (const shift of dark
      .flat()
      .flatMap((anchor) => corners.map((corner) => vec.subtract(anchor, corner)))) {
      if (!corners.every((corner) => isDark(vec.add(corner, shift)))) continue;
      const place = { ...pose, ...shift };
      if (!places.some((other) => coincide(place, other)) && fits(place, shadow, others))
        places.push(place);
    }
  }
  return places;
}

/** Two convex pieces are apart if a side of one has all of the other beyond it. */
export function overlap(one: Tan, other: Tan): boolean {
  const [first, second] = [cornersOf(one), cornersOf(other)];
  const parts = (middle: Vec, own: Vec[], beyond: Vec[]): boolean =>
    own.some((from, index) => {
      const along = vec.normalize(vec.subtract(at(own, (index + 1) % own.length), from));
      const inwards = Math.sign(vec.cross(along, vec.subtract(middle, from)));
      return beyond.every(
        (corner) => inwards * vec.cross(along, vec.subtract(corner, from)) < SLACK,
      );
    });
  return !parts(one, first, second) && !parts(other, second, first);
}

export function coincide(one: Tan, other: Tan): boolean {
  const corners = cornersOf(other);
  return cornersOf(one).every((corner) =>
    corners.some((twin) => vec.distance(corner, twin) < 2 * SLACK),
  );
}
