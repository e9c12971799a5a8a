import {
  minBy,
  type MoveOf,
  moves,
  type Rules,
  TICKS_PER_SECOND,
  vec,
} from '@playloft/engine/rules';
import { allLeft, sceneFor, SIDE } from './scene';
import type { Cue, Item, Options, State } from './state';

const move = moves.fields({ x: moves.int(0, SIDE), y: moves.int(0, SIDE) });
export type Move = MoveOf<typeof move>;

const REACH = 27;
const MOST_TICKS = 20 * 60 * TICKS_PER_SECOND;
export const MOST_MISSES = 25;
export const QUICK_TICKS = 5 * TICKS_PER_SECOND;
const POINTS = { find: 50, quick: 10, miss: -25 };

export function starsOf({ misses, ticks, items }: State): number {
  const found = items.filter(({ isFound }) => isFound).length;
  return 1 + Number(misses <= 3) + Number(ticks <= found * 9 * TICKS_PER_SECOND);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options }) => ({
    level,
    lens: options.lens,
    ...sceneFor(level, rng),
    hasBegun: false,
    ticks: 0,
    foundAt: 0,
    streak: 0,
    misses: 0,
    points: 0,
  }),

  play(state, spot, { cue }) {
    const isNear = (item: Item): boolean => !item.isFound && vec.distance(item, spot) <= REACH;
    // Of two things that overlap, the doubt is hers.
    const item = minBy(allLeft(state).filter(isNear), (one) => vec.distance(one, spot));
    state.hasBegun = true;
    if (!item) {
      Object.assign(state, {
        misses: state.misses + 1,
        streak: 0,
        points: Math.max(0, state.points + POINTS.miss),
      });
      cue({ kind: 'missed', at: spot, curio: state.items.find(isNear)?.curio ?? null });
      return true;
    }
    state.streak = state.ticks - state.foundAt < QUICK_TICKS ? state.streak + 1 : 0;
    const points = POINTS.find + POINTS.quick * Math.min(state.streak, 8);
    Object.assign(state, { foundAt: state.ticks, points: state.points + points });
    item.isFound = true;
    cue({ kind: 'found', item: state.items.indexOf(item), streak: state.streak, points });
    if (allLeft(state).length === 0) cue({ kind: 'solved', slips: 3 - starsOf(state) });
    return true;
  },

  tick: (state) => void (state.ticks += 1),

  status(state) {
    const { points, ticks, misses, hasBegun } = state;
    if (allLeft(state).length === 0)
      return { phase: 'won', score: points + Math.max(0, 900 - Math.floor(ticks / 30)) };
    return {
      phase:
        misses >= MOST_MISSES || ticks >= MOST_TICKS ? 'lost' : hasBegun ? 'running' : 'waiting',
      score: points,
    };
  },
};
