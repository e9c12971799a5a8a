/** Spot the Difference: find what differs between two pictures, with few wrong guesses. */
import { at, minBy, type MoveOf, moves, type Rules, vec, type Vec } from '@playloft/engine/rules';
import { LEVELS, type Theme } from './levels';
import { circleOf, compose, PICTURE, type Thing } from './picture';

export const HEARTS = 5;
const FINGER_MARGIN = 6;
const POINTS = { find: 100, streak: 20, miss: 50, heart: 60 };

export interface State {
  theme: Theme;
  things: Thing[];
  /** Indexes of things, in the order that they were found. */
  found: number[];
  hearts: number;
  streak: number;
  score: number;
}

const move = moves.fields({ x: moves.int(0, PICTURE.width), y: moves.int(0, PICTURE.height) });
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'found'; spot: Vec; points: number }
  | { kind: 'missed'; spot: Vec; points: number };

export function unfound({ things, found }: State): Thing[] {
  return things.filter(({ change }, index) => change !== null && !found.includes(index));
}

export function guessAt(thing: Thing): Move {
  const { x, y } = circleOf(thing);
  return { x: Math.round(x), y: Math.round(y) };
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng, { level }) {
    const plan = at(LEVELS, level - 1);
    return {
      theme: plan.theme,
      things: compose(plan, rng),
      found: [],
      hearts: HEARTS,
      streak: 0,
      score: 0,
    };
  },

  play(state, spot, { cue }) {
    const gapTo = (thing: Thing): number =>
      vec.distance(circleOf(thing), spot) - circleOf(thing).radius;
    const near = state.things.filter(
      (thing) => thing.change !== null && gapTo(thing) < FINGER_MARGIN,
    );
    const thing = minBy(near, gapTo);
    if (!thing) {
      const points = Math.min(state.score, POINTS.miss);
      Object.assign(state, { hearts: state.hearts - 1, streak: 0, score: state.score - points });
      cue({ kind: 'missed', spot, points });
      return true;
    }
    if (!unfound(state).includes(thing)) return false;
    const points = POINTS.find + POINTS.streak * state.streak;
    state.found.push(state.things.indexOf(thing));
    state.streak += 1;
    state.score += points;
    cue({ kind: 'found', spot: circleOf(thing), points });
    return true;
  },

  status(state) {
    const { hearts, score } = state;
    if (unfound(state).length === 0) return { phase: 'won', score: score + POINTS.heart * hearts };
    return { phase: hearts > 0 ? 'waiting' : 'lost', score };
  },
};
