/** Three figures in every five have a twist, which the figure's own covering always meets. */
import { at, maxBy, range, vec, type Vec } from '@playloft/engine/rules';
import { coincide, cornersOf, depthIn, type Kind, type Tan } from './tans';

const KINDS = [
  'glued',
  'outline',
  'stiff',
  'star',
  'mist',
  'wrapped',
  'wire',
  'flicker',
  'corners',
  'sketch',
  'mirror',
] as const;
export type TwistKind = (typeof KINDS)[number];

export interface Twist {
  kind: TwistKind;
  /** The star, the middle of the mist, or the ends of the wire. */
  marks: Vec[];
}

const FIRST_LEVEL = 7;
const LEVELS_APART = 5;
const LEVELS_A_TWIST = 3;
/** A wire may lie this far under the edge of a piece. */
const WIRE_SLACK = 10;

/** Of the sides of the pieces, the one that runs furthest between two of them. */
function seamOf(shadow: readonly Tan[]): Vec[] {
  const seams = shadow.flatMap((tan) => {
    const others = shadow.filter((other) => other !== tan).map(cornersOf);
    return cornersOf(tan).map((from, side, corners) =>
      pointsAlong(from, at(corners, (side + 1) % corners.length)).filter((point) =>
        others.some((other) => depthIn(other, point) > -WIRE_SLACK / 2),
      ),
    );
  });
  const seam = maxBy(seams, ({ length }) => length) ?? [];
  return [at(seam, 0), at(seam, seam.length - 1)];
}

function pointsAlong(from: Vec, to: Vec): Vec[] {
  const steps = Math.ceil(vec.distance(from, to) / 20);
  return range(steps + 1).map((step) => vec.mix(from, to, step / steps));
}

export function twistFor(level: number, shadow: readonly Tan[]): Twist | undefined {
  const since = level - FIRST_LEVEL;
  const kind = KINDS[Math.floor(since / LEVELS_APART)];
  if (!kind || since % LEVELS_APART >= LEVELS_A_TWIST) return undefined;
  if (kind === 'wire') return { kind, marks: seamOf(shadow) };
  const marked =
    kind === 'star' || kind === 'mist' ? shadow.filter((tan) => tan.kind === 'square') : [];
  return { kind, marks: marked.map(({ x, y }) => ({ x, y })) };
}

/** With only a sketch to go by, a glued piece shows where the figure stands. */
export function isGlued(twist: Twist | undefined, kind: Kind): boolean {
  return (
    kind === 'medium' &&
    (twist?.kind === 'glued' || twist?.kind === 'sketch' || twist?.kind === 'mirror')
  );
}

export function isStiff(twist: Twist | undefined, kind: Kind): boolean {
  return twist?.kind === 'stiff' && kind !== 'large' && kind !== 'small';
}

/** Whether the twist lets a piece lie so. */
export function obeys(
  { twist, shadow }: { twist?: Twist; shadow: readonly Tan[] },
  tan: Tan,
): boolean {
  if (!twist) return true;
  const { kind, marks } = twist;
  const own = shadow.find((place) => place.kind === tan.kind) ?? tan;
  if (isGlued(twist, tan.kind)) return coincide(tan, own);
  if (isStiff(twist, tan.kind)) return coincide({ ...tan, x: own.x, y: own.y }, own);
  const corners = cornersOf(tan);
  if (kind === 'star') return depthIn(corners, at(marks, 0)) > 0 === (tan.kind === 'square');
  return (
    kind !== 'wire' ||
    pointsAlong(at(marks, 0), at(marks, 1)).every((point) => depthIn(corners, point) < WIRE_SLACK)
  );
}
