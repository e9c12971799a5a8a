/** Spells a pass out as road, lanterns, carts and gates. */
import { at, lerp, once } from '@playloft/engine/rules';
import { layRibbon, metresOf, type Piece, type Ribbon } from '../kits/racing/ribbon';
import { PASSES } from './passes';

export const START_METRES = 20;
/** The glowing strip by a lantern. */
export const ZONE = { length: 16, width: 3.6 };
const BENDS_A_GATE = 3;

export type Paving = 'dry' | 'slippery';

export interface Spot {
  along: number;
  /** -1 or 1: the edge of the road that it is on. */
  edge: number;
}

export interface Course {
  ribbon: Ribbon<Paving>;
  half: number;
  lanterns: Spot[];
  carts: Spot[];
  /** The last is the finish. */
  gates: number[];
}

/**
 * Each swings `to` this many degrees on the other side of east, so that no road crosses another.
 * Its lanterns stand at shares of its length, on the inside (1) or the outside (-1).
 */
const BENDS: Record<string, { to: number; radii: number[]; lanterns: [number, number][] }> = {
  e: { to: 32, radii: [40], lanterns: [[0.6, 1]] },
  b: { to: 45, radii: [48], lanterns: [[0.6, 1]] },
  s: { to: 65, radii: [42], lanterns: [[0.65, 1]] },
  L: {
    to: 88,
    radii: [54],
    lanterns: [
      [0.3, -1],
      [0.8, 1],
    ],
  },
  h: { to: 88, radii: [25], lanterns: [[0.62, 1]] },
  /** Two apexes, with a lantern on the far side between them. */
  d: {
    to: 88,
    radii: [28, 90, 28],
    lanterns: [
      [0.14, 1],
      [0.52, -1],
      [0.95, 1],
    ],
  },
  c: {
    to: 88,
    radii: [56, 38, 23],
    lanterns: [
      [0.3, -1],
      [0.86, 1],
    ],
  },
};

function layCourse(plan: string, index: number): Course {
  const pieces: Piece<Paving>[] = [{ metres: START_METRES + 40, paving: 'dry' }];
  const course: Omit<Course, 'ribbon'> = {
    half: lerp(8.5, 6.6, index / PASSES.length),
    lanterns: [],
    carts: [],
    gates: [],
  };
  let heading = 0;
  let way = index % 2 ? 1 : -1;
  plan.split(' ').forEach((word, count, words) => {
    const bend = BENDS[word.charAt(0)];
    if (!bend) throw new Error(`No bend is spelt "${word}"`);
    way = -way;
    const degrees = way * bend.to - heading;
    heading += degrees;
    const from = metresOf(pieces);
    const turn = degrees / bend.radii.length;
    const paving = word.includes('~') ? 'slippery' : 'dry';
    for (const radius of bend.radii)
      pieces.push({ metres: (Math.abs(turn) * radius) / 57.3, paving, turn });
    const to = metresOf(pieces);
    for (const [share, inside] of bend.lanterns)
      course.lanterns.push({ along: lerp(from, to, share), edge: way * inside });
    if (word.includes('!'))
      course.carts.push({
        along: lerp(from, to, word.startsWith('L') ? 0.4 : 0.2),
        edge: word.startsWith('L') ? way : -way,
      });
    if (count % BENDS_A_GATE === BENDS_A_GATE - 1 && count < words.length - 1)
      course.gates.push(to + 7);
    // The road dips and levels out by turns.
    pieces.push({ metres: 14, paving: 'dry', climb: count % 2 ? 2.5 : -2.5 });
  });
  course.gates.push(metresOf(pieces) + 10);
  pieces.push({ metres: 70, paving: 'dry' });
  return { ...course, ribbon: layRibbon(pieces) };
}

const COURSES = PASSES.map(({ plan }, index) => once(() => layCourse(plan, index)));

export function courseOf(level: number): Course {
  return at(COURSES, level - 1)();
}
