/** Aqua Color Sort Craze: pour liquids between tubes until each holds one colour. */
import { at, type MoveOf, moves, type Rules } from '@playloft/engine/rules';
import { levelOf } from './levels';
import { deal } from './solver';
import { isSorted, measuresOf, possiblePours, type Pour, poured, topRun, type Tube } from './tubes';

const POINTS_A_MEASURE = 25;
/** The share of a level's points that any solution earns. The rest is for few pours. */
const SORTING_SHARE = 0.5;

export interface State {
  level: number;
  tubes: Tube[];
  /** By tube: how many measures at its bottom have not been seen yet. */
  unseen: number[];
  pours: number;
  par: number;
  /** What is left of the dealer's solution, for as long as the player keeps to it. */
  plan: Pour[];
}

const move = moves.fields({ from: moves.int(0, 11), to: moves.int(0, 11) });
export type Move = MoveOf<typeof move>;

export interface Cue extends Pour {
  color: number;
  measures: number;
  overPar: boolean;
}

export function starsFor({ pours, par }: State): number {
  return pours <= par ? 3 : pours <= par * 1.3 ? 2 : 1;
}

function unseenAfter(unseen: number, tube: Tube): number {
  return Math.min(unseen, tube.colors.length - topRun(tube));
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng, { level }) {
    const plan = levelOf({ level });
    const { tubes, solution } = deal(plan, rng);
    const unseen = tubes.map((tube) => unseenAfter(plan.murky ? tube.holds : 0, tube));
    // A player who cannot see the bottom needs a few pours more than the dealer.
    const par = solution.length + (plan.murky ? plan.colors : 1);
    return { level, tubes, unseen, pours: 0, par, plan: solution };
  },

  play(state, pour, { cue }) {
    const measures = measuresOf(state.tubes, pour, levelOf(state).height);
    if (measures === 0) return false;
    const { from, to } = pour;
    const [planned, ...rest] = state.plan;
    state.tubes = poured(state.tubes, pour, measures);
    state.unseen[from] = unseenAfter(at(state.unseen, from), at(state.tubes, from));
    state.plan = planned?.from === from && planned.to === to ? rest : [];
    state.pours += 1;
    const color = at(state.tubes, to).colors.at(-1) ?? 0;
    cue({ from, to, measures, color, overPar: state.pours > state.par });
    return true;
  },

  status(state) {
    const { colors, height, murky } = levelOf(state);
    if (!isSorted(state.tubes, height)) {
      // In clear water a dead end can always be undone.
      const sunk = murky && possiblePours(state.tubes, height).length === 0;
      return { phase: sunk ? 'lost' : 'waiting', score: 0 };
    }
    const thrift = Math.min(1.2, state.par / state.pours);
    return {
      phase: 'won',
      score: Math.round(
        POINTS_A_MEASURE * colors * height * (SORTING_SHARE + (1 - SORTING_SHARE) * thrift),
      ),
    };
  },

  /** A pour that uncovers a murky measure cannot be taken back. */
  undoable(pour, state) {
    const source = state.tubes[pour.from];
    const unseen = state.unseen[pour.from] ?? 0;
    const left =
      (source?.colors.length ?? 0) - measuresOf(state.tubes, pour, levelOf(state).height);
    return unseen === 0 || left > unseen;
  },
};
