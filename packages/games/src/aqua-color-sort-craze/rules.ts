/** Aqua Color Sort Craze: pour liquids between tubes until each holds one colour. */
import { at, type MoveOf, moves, type Rng, type Rules } from '@playloft/engine/rules';
import { ENDLESS, levelOf, levelOfRack } from './levels';
import { deal } from './solver';
import { isSorted, measuresOf, possiblePours, type Pour, poured, topRun, type Tube } from './tubes';

const POINTS_A_MEASURE = 25;
/** The share of a level's points that any solution earns. The rest is for few pours. */
const SORTING_SHARE = 0.5;
const SPARE_POURS = 6;
const REST_TICKS = 110;

export interface State {
  level: number;
  tubes: Tube[];
  /** By tube: how many measures at its bottom have not been seen yet. */
  unseen: number[];
  pours: number;
  par: number;
  /** What is left of the dealer's solution, for as long as the player keeps to it. */
  plan: Pour[];
  /** The endless level: rack after rack, with fewer spare pours for each, and `level` the one in hand. */
  voyage?: { racks: number; poursLeft: number; score: number; restTicks: number };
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

function rackFor(level: number, rng: Rng): State {
  const plan = levelOf({ level });
  const { tubes, solution } = deal(plan, rng);
  const unseen = tubes.map((tube) => unseenAfter(plan.murky ? tube.holds : 0, tube));
  // A player who cannot see the bottom needs a few pours more than the dealer.
  const par = solution.length + (plan.murky ? plan.colors : 1);
  return { level, tubes, unseen, pours: 0, par, plan: solution };
}

function pointsFor(state: State): number {
  const { colors, height } = levelOf(state);
  const thrift = Math.min(1.2, state.par / state.pours);
  return Math.round(
    POINTS_A_MEASURE * colors * height * (SORTING_SHARE + (1 - SORTING_SHARE) * thrift),
  );
}

export const rules: Rules<State, Move, Cue> = {
  version: 1,
  move,

  start(rng, { level }) {
    if (level !== ENDLESS) return rackFor(level, rng);
    const rack = rackFor(levelOfRack(0), rng);
    return {
      ...rack,
      voyage: { racks: 0, poursLeft: rack.par + SPARE_POURS, score: 0, restTicks: 0 },
    };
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
    if (state.voyage) state.voyage.poursLeft -= 1;
    const color = at(state.tubes, to).colors.at(-1) ?? 0;
    cue({ from, to, measures, color, overPar: state.pours > state.par });
    return true;
  },

  tick(state, { rng }) {
    const { voyage } = state;
    if (!voyage || ++voyage.restTicks < REST_TICKS) return;
    voyage.score += pointsFor(state);
    voyage.racks += 1;
    Object.assign(state, rackFor(levelOfRack(voyage.racks), rng));
    voyage.poursLeft += state.par + SPARE_POURS - voyage.racks;
    voyage.restTicks = 0;
  },

  status(state) {
    const { voyage } = state;
    const { height, murky } = levelOf(state);
    const score = voyage?.score ?? 0;
    if (isSorted(state.tubes, height))
      return voyage ? { phase: 'running', score } : { phase: 'won', score: pointsFor(state) };
    // On a clear level a dead end can always be undone.
    const isStuck = (murky || voyage) && possiblePours(state.tubes, height).length === 0;
    return { phase: isStuck || (voyage && voyage.poursLeft <= 0) ? 'lost' : 'waiting', score };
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
