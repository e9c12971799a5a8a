import { type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { gemsHeld, gemsNeeded, isCode, needOf, PLACES, planRoom } from './plans';
import { type Cue, type Options, type State, THINGS } from './state';

const box = moves.int(0, PLACES - 1);
const move = moves.union([
  moves.fields({ box, use: moves.oneOf(THINGS) }),
  moves.fields({ box, dials: moves.list(moves.int(0, 9), 5) }),
  moves.fields({ leave: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

const MOST_MISTAKES = 30;
const POINTS = { box: 100, out: 400, mistake: -25 };

export function starsOf({ mistakes }: State): number {
  return 1 + Number(mistakes <= 4) + Number(mistakes <= 1);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options }) => ({
    level,
    pet: options.pet,
    ...planRoom(level, rng),
    bag: [],
    mistakes: 0,
    isOut: false,
  }),

  play(state, played, { cue }) {
    if ('leave' in played) {
      if (gemsHeld(state) < gemsNeeded(state)) return false;
      state.isOut = true;
      cue({ kind: 'solved', slips: 3 - starsOf(state) });
      return true;
    }
    const target = state.boxes[played.box];
    if (!target || target.isOpen || isCode(target.lock) !== 'dials' in played) return false;
    if ('use' in played && (played.use !== target.lock || !state.bag.includes(played.use)))
      return false;
    if ('dials' in played && played.dials.join() !== target.answer.join()) {
      state.mistakes += 1;
      cue({ kind: 'rattled' });
      return true;
    }
    target.isOpen = true;
    state.bag = [...state.bag.filter((thing) => thing !== needOf(target.lock)), target.prize];
    cue({ kind: 'opened', box: played.box });
    return true;
  },

  status({ boxes, mistakes, isOut }) {
    const points =
      POINTS.box * boxes.filter(({ isOpen }) => isOpen).length +
      POINTS.mistake * mistakes +
      (isOut ? POINTS.out : 0);
    return {
      phase: isOut ? 'won' : mistakes < MOST_MISTAKES ? 'waiting' : 'lost',
      score: Math.max(0, points),
    };
  },
};
