/** Storeys slide over a tower. What overhangs falls off, unless brackets hold it as a balcony. */
import { clamp, type MoveOf, moves, type Rules, type World } from '@playloft/engine/rules';
import { commissionOf } from './commissions';
import { moved, slabFor, slide } from './slab';
import type { Cue, Options, Plan, Slab, Span, State, Style } from './state';

const move = moves.fields({ drop: moves.literal(true) });
export type Move = MoveOf<typeof move>;

export const BRACKET = 16;

const NARROWEST = 4;
const REGROWTH = 5;
const AREA_A_TENANT = 500;
const LONGEST_STREAK = 10;
/** A second tap on the heels of the first is a slip. */
const EARLIEST_TICKS = 10;

const PERKS: Record<Style, { tolerance: number; regrowsAfter: number; spares: number }> = {
  brick: { tolerance: 4, regrowsAfter: 3, spares: 1 },
  seaside: { tolerance: 4, regrowsAfter: 3, spares: 2 },
  lantern: { tolerance: 4, regrowsAfter: 2, spares: 1 },
  glass: { tolerance: 4.6, regrowsAfter: 3, spares: 0 },
};

const lengthOf = ([from, to]: Span): number => to - from;

export function topOf(state: State): Plan {
  return state.storeys.at(-1) ?? commissionOf(state).ground;
}

type Fit = (Cue & { kind: 'laid' })['fit'];

/** What stays of a slab that is let go now, along its axis. */
function restOf(state: State, { axis, offset, bracket }: Slab): { fit: Fit; span: Span } {
  const { tolerance, regrowsAfter } = PERKS[state.style];
  const [from, to] = topOf(state)[axis];
  const widest = lengthOf(commissionOf(state).ground[axis]);
  if (Math.abs(offset) <= tolerance) {
    const growth = state.streak + 1 >= regrowsAfter ? clamp(widest - (to - from), 0, REGROWTH) : 0;
    return { fit: 'perfect', span: [from - growth / 2, to + growth / 2] };
  }
  const [least, most] = [from - (bracket < 0 ? BRACKET : 0), to + (bracket > 0 ? BRACKET : 0)];
  if (Math.abs(offset - bracket * BRACKET) <= tolerance) {
    const length = Math.min(widest + BRACKET, most - least);
    return { fit: 'balcony', span: bracket > 0 ? [most - length, most] : [least, least + length] };
  }
  const isHeld = from + offset >= least && to + offset <= most;
  return {
    fit: isHeld ? 'held' : 'trimmed',
    span: [Math.max(least, from + offset), Math.min(most, to + offset)],
  };
}

function lay(state: State, plan: Plan, fit: Fit, { cue }: World<Cue>): void {
  state.streak = fit === 'perfect' || fit === 'balcony' ? state.streak + 1 : 0;
  const tenants =
    Math.ceil((lengthOf(plan.x) * lengthOf(plan.z)) / AREA_A_TENANT) +
    Math.min(LONGEST_STREAK, state.streak);
  state.storeys.push(plan);
  state.score += tenants;
  cue({ kind: 'laid', storey: state.storeys.length, fit, streak: state.streak, tenants });
  const ordered = commissionOf(state);
  if (state.storeys.length === ordered.storeys)
    state.ending = state.score >= ordered.tenants ? 'built' : 'cramped';
}

function drop(state: State, slab: Slab, world: World<Cue>): void {
  const { axis, offset } = slab;
  const storey = state.storeys.length;
  const whole = moved(topOf(state), axis, offset);
  const { fit, span } = restOf(state, slab);
  if (lengthOf(span) < NARROWEST) {
    world.cue({ kind: 'fell', piece: whole, storey, isWhole: true });
    state.streak = 0;
    if (state.spares === 0) state.ending = 'missed';
    else state.spares -= 1;
    return;
  }
  const overhang: Span = offset > 0 ? [span[1], whole[axis][1]] : [whole[axis][0], span[0]];
  if (fit === 'trimmed')
    world.cue({ kind: 'fell', piece: { ...whole, [axis]: overhang }, storey, isWhole: false });
  lay(state, { ...whole, [axis]: span }, fit, world);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (_rng, { level, options }) => ({
    ...options,
    level,
    storeys: [],
    slab: null,
    streak: 0,
    spares: PERKS[options.style].spares,
    score: 0,
    ending: null,
  }),
  play(state, _move, world) {
    const { slab } = state;
    if (slab && slab.age < EARLIEST_TICKS) return false;
    if (slab) drop(state, slab, world);
    else lay(state, topOf(state), 'held', world);
    state.slab = state.ending
      ? null
      : slabFor(commissionOf(state), state.storeys.length, world.rng);
    return true;
  },
  tick({ slab }) {
    if (slab) slide(slab);
  },
  status({ ending, slab, score }) {
    if (ending) return { phase: ending === 'built' ? 'won' : 'lost', score };
    return { phase: slab ? 'running' : 'waiting', score };
  },
};
