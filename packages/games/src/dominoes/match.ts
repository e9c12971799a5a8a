/** Rounds of dominoes, until one ends with somebody at the target. */
import { type MatchRules, placesBy, range } from '@playloft/engine/rules';
import type { Open } from '../kits/board/open-match';
import type { Players, RivalOptions } from '../kits/board/rivals';
import { HIDDEN } from './line';
import {
  advance,
  type Cue,
  deal,
  lay,
  laysOf,
  type Move,
  move,
  type Round,
  type Variant,
} from './round';

export type Position = Round & { target: number; rounds: number };
export type Seen = Open<Position>;
export type State = Seen & { ticksShown?: number };
export type Options = Pick<RivalOptions, 'opponent'> & {
  variant: Variant;
  players: Players;
  target: '50' | '100' | '150';
};

const ENDING_TICKS = 260;

function places({ position: { ending, scores, target } }: Seen): number[] | undefined {
  return ending && Math.max(...scores) >= target ? placesBy(scores) : undefined;
}

function legal({ position }: Seen): Move[] {
  const lays = laysOf(position);
  return lays.length > 0 ? lays : [{ stuck: true }];
}

const keyOf = (one: Move): string => ('tile' in one ? `${one.tile} ${one.end}` : 'stuck');

export const match: MatchRules<State, Move, Seen, Cue, Options> = {
  version: 1,
  move,
  places,
  legal,
  start: (rng, { seats, options }) => ({
    position: {
      ...deal(
        options.variant,
        range(seats).map(() => 0),
        null,
        rng,
      ),
      target: Number(options.target),
      rounds: 1,
    },
    sides: seats,
    first: 0,
    plies: 0,
  }),
  toMove: ({ position }) => (position.ending ? [] : [position.side]),
  play(state, _seat, chosen, { cue }) {
    if (!legal(state).some((one) => keyOf(one) === keyOf(chosen))) return false;
    advance(state.position, chosen, cue);
    state.plies += 1;
    return true;
  },
  tick(state, { rng, cue }) {
    const { variant, scores, ending, target, rounds } = state.position;
    state.ticksShown = (state.ticksShown ?? 0) + 1;
    if (!ending || state.ticksShown < ENDING_TICKS) return;
    state.position = { ...deal(variant, scores, ending.winner, rng), target, rounds: rounds + 1 };
    state.ticksShown = 0;
    state.plies += 1;
    cue({ kind: 'dealt' });
  },
  seenBy({ position, sides, first, plies }, seat) {
    const hands = position.hands.map((hand, side) =>
      side === seat || position.ending ? hand : hand.map(() => HIDDEN),
    );
    const boneyard = position.boneyard.map(() => HIDDEN);
    return { position: { ...position, hands, boneyard }, sides, first, plies };
  },
  foresee(seen, chosen) {
    const position = { ...seen.position };
    if ('tile' in chosen) lay(position, chosen);
    return { ...seen, position };
  },
};
