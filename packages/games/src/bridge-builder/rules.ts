import { at, type MoveOf, moves, type Rules, vec, type Vec } from '@playloft/engine/rules';
import { BOTTOM, isBuildable, isStocked, siteOf, TOP } from './sites';
import {
  type Beam,
  type Cue,
  type Material,
  MATERIAL_IDS,
  type Options,
  type State,
  type Trial,
} from './state';
import { costOf, isAcross, keyOf, MATERIALS, stepTrial, trialOf } from './trial';

const MOST_SHIFT = 15;
const point = moves.fields({ x: moves.int(0, 14 + MOST_SHIFT), y: moves.int(BOTTOM, TOP) });
const move = moves.union([
  moves.fields({ from: point, to: point, material: moves.oneOf([...MATERIAL_IDS, 'none']) }),
  moves.fields({ test: moves.flag() }),
]);
export type Move = MoveOf<typeof move>;

const MOST_BEAMS = 70;
const MOST_TRIALS = 40;
const RUIN_TICKS = 45;

/** A move from points that are measured from the near bank. */
export function moveFor({ origin }: State, from: Vec, to: Vec, material: Material | 'none'): Move {
  return { from: { x: from.x + origin, y: from.y }, to: { x: to.x + origin, y: to.y }, material };
}

export function materialsAt({ level }: State): readonly Material[] {
  const known = MATERIAL_IDS.slice(0, level < 3 ? 2 : level < 8 ? 3 : 4);
  return known.filter((material) => isStocked(siteOf({ level }), material));
}

export function faultIn(state: State, beam: Beam): 'place' | 'length' | 'budget' | undefined {
  const site = siteOf(state);
  const length = vec.distance(beam.from, beam.to);
  const others = state.beams.filter((other) => keyOf(other) !== keyOf(beam));
  if (
    !isBuildable(site, beam.from) ||
    !isBuildable(site, beam.to) ||
    !materialsAt(state).includes(beam.material)
  )
    return 'place';
  if (length === 0 || length > MATERIALS[beam.material].longest) return 'length';
  return others.length >= MOST_BEAMS || costOf([...others, beam]) > site.budget
    ? 'budget'
    : undefined;
}

/** One star for crossing, and one for each tenth of the budget that is left. */
export function starsOf(state: State): number {
  return 1 + Math.min(2, Math.floor(10 * (1 - costOf(state.beams) / siteOf(state).budget)));
}

function endTrial(state: State, { members }: Trial): void {
  state.scars = Object.fromEntries(
    state.beams.map((beam, index) => [keyOf(beam), at(members, index).worst]),
  );
  state.trial = null;
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start: (rng, { level, options, varied }) => ({
    level,
    hat: options.hat,
    origin: varied ? rng.int(0, MOST_SHIFT) : 0,
    beams: [],
    trial: null,
    scars: {},
    trials: 0,
    isWon: false,
  }),

  play(state, played, { cue }) {
    const { trial, beams, origin } = state;
    if ('test' in played) {
      if (played.test === (trial !== null) || beams.length === 0) return false;
      if (trial) endTrial(state, trial);
      else Object.assign(state, { trial: trialOf(siteOf(state), beams), trials: state.trials + 1 });
      cue({ kind: trial ? 'removed' : 'begun' });
      return true;
    }
    const ends = {
      from: { x: played.from.x - origin, y: played.from.y },
      to: { x: played.to.x - origin, y: played.to.y },
    };
    const others = beams.filter((other) => keyOf(other) !== keyOf(ends));
    const { material } = played;
    if (
      trial ||
      (material === 'none' ? others.length === beams.length : faultIn(state, { ...ends, material }))
    )
      return false;
    state.beams = material === 'none' ? others : [...others, { ...ends, material }];
    cue({ kind: material === 'none' ? 'removed' : 'built' });
    return true;
  },

  tick(state, { cue }) {
    const { trial } = state;
    if (!trial) return;
    stepTrial(trial, siteOf(state).span, cue);
    state.isWon = isAcross(trial, siteOf(state).span);
    if (state.isWon) return cue({ kind: 'solved', slips: 3 - starsOf(state) });
    if (trial.ruinTicks < RUIN_TICKS) return;
    endTrial(state, trial);
    cue({ kind: 'failed' });
  },

  status(state) {
    const thrift = 1 - costOf(state.beams) / siteOf(state).budget;
    if (state.isWon)
      return {
        phase: 'won',
        score: Math.round((500 + 30 * state.level) * (1 + 2 * thrift)) - 5 * (state.trials - 1),
      };
    return {
      phase: state.trial ? 'running' : state.trials < MOST_TRIALS ? 'waiting' : 'lost',
      score: 0,
    };
  },
};
