/** Ludo for two to four. Seat 0 is red and always a person; play goes clockwise. */
import { at, type MoveOf, moves, range, type Rules, type World } from '@playloft/engine/rules';
import type { Options, Sitter, Strength } from './meta';
import { chooseToken } from './tactics';
import {
  destinationOf,
  ENTRY_ROLL,
  HOME,
  movableTokens,
  SEATS,
  stepsMade,
  type TokenId,
  type Tokens,
  victimsAt,
  YARD,
} from './track';

export const ROLL_TICKS = 26;
export const HOP_TICKS = 8;
const READ_TICKS = 16;
const PAUSE_TICKS = 22;
const MOST_SIXES = 3;
const POINTS = { step: 1, home: 60, capture: 60, winPerRivalToken: 250 };
const WORTH: Record<Strength, number> = { easy: 1, medium: 2, hard: 3 };

export type Step =
  | { kind: 'to-roll' | 'to-choose' | 'over' }
  | { kind: 'rolling' | 'reading'; ticksLeft: number }
  | { kind: 'hopping'; ticksLeft: number; token: number; goal: number }
  | { kind: 'pausing'; ticksLeft: number; again: boolean };

export interface State {
  sitters: Sitter[];
  strength: Strength;
  tokens: Tokens;
  seat: number;
  step: Step;
  roll: number;
  sixes: number;
  /** Red's captures. */
  captures: number;
}

const seat = moves.int(0, SEATS - 1);
const move = moves.union([moves.fields({ seat }), moves.fields({ seat, token: moves.int(0, 3) })]);
export type Move = MoveOf<typeof move>;

export type Cue =
  | { kind: 'thrown' | 'stuck' | 'three-sixes' | 'turn' | 'rolled' }
  | { kind: 'hopped'; token: number; left: number }
  | { kind: 'home'; token: number }
  | { kind: 'caught'; victim: TokenId; token: number };

export function isComputersTurn(state: State): boolean {
  return state.sitters[state.seat] === 'computer';
}

function throwDie(state: State, { rng, cue }: World<Cue>): void {
  state.roll = rng.int(1, 6);
  state.sixes = state.roll === ENTRY_ROLL ? state.sixes + 1 : 0;
  state.step = { kind: 'rolling', ticksLeft: ROLL_TICKS };
  cue({ kind: 'thrown' });
}

function setOff(state: State, token: number): boolean {
  const place = at(state.tokens, state.seat)[token];
  const goal = place === undefined ? undefined : destinationOf(place, state.roll);
  if (goal !== undefined) state.step = { kind: 'hopping', ticksLeft: HOP_TICKS, token, goal };
  return goal !== undefined;
}

function readDie(state: State, { rng, cue }: World<Cue>): void {
  const { tokens, roll } = state;
  const choices = movableTokens(tokens, state.seat, roll);
  const distinctPlaces = new Set(choices.map((token) => at(tokens, state.seat)[token]));
  const forfeited = state.sixes === MOST_SIXES;
  if (forfeited || choices.length === 0) {
    state.step = {
      kind: 'pausing',
      ticksLeft: PAUSE_TICKS,
      again: !forfeited && roll === ENTRY_ROLL,
    };
    cue({ kind: forfeited ? 'three-sixes' : 'stuck' });
  } else if (isComputersTurn(state)) {
    setOff(state, chooseToken(tokens, state.seat, roll, state.strength, rng));
  } else if (distinctPlaces.size === 1) {
    setOff(state, at(choices, 0));
  } else {
    state.step = { kind: 'to-choose' };
  }
}

function hop(state: State, step: Extract<Step, { kind: 'hopping' }>, { cue }: World<Cue>): void {
  const { token, goal } = step;
  const places = at(state.tokens, state.seat);
  const place = at(places, token) + 1;
  places[token] = place;
  step.ticksLeft = HOP_TICKS;
  cue({ kind: 'hopped', token, left: goal - place });
  if (place < goal) return;

  const victims = victimsAt(state.tokens, state.seat, goal);
  for (const victim of victims) {
    at(state.tokens, victim.seat)[victim.token] = YARD;
    cue({ kind: 'caught', victim, token });
  }
  if (state.seat === 0) state.captures += victims.length;
  if (goal === HOME) cue({ kind: 'home', token });
  const eventful = victims.length > 0 || goal === HOME;
  const ticksLeft = eventful ? 2 * PAUSE_TICKS : HOP_TICKS;
  const won = places.every((other) => other === HOME);
  state.step = won
    ? { kind: 'over' }
    : { kind: 'pausing', ticksLeft, again: eventful || state.roll === ENTRY_ROLL };
}

function nextRoll(state: State, again: boolean, world: World<Cue>): void {
  if (!again) {
    state.sixes = 0;
    do state.seat = (state.seat + 1) % SEATS;
    while (state.sitters[state.seat] === 'empty');
  }
  state.step = { kind: 'to-roll' };
  if (isComputersTurn(state)) throwDie(state, world);
  else world.cue({ kind: 'turn' });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start(_rng, { options }) {
    const { green, yellow, blue, length, strength } = options;
    const sitters: Sitter[] = ['person', green, yellow, blue];
    const lineUp = (): number[] => (length === 'quick' ? [0, YARD] : range(4).map(() => YARD));
    const tokens = sitters.map((sitter) => (sitter === 'empty' ? [] : lineUp()));
    return {
      sitters,
      strength,
      tokens,
      seat: 0,
      step: { kind: 'to-roll' },
      roll: ENTRY_ROLL,
      sixes: 0,
      captures: 0,
    };
  },

  play(state, wanted, world) {
    if (wanted.seat !== state.seat) return false;
    if ('token' in wanted) return state.step.kind === 'to-choose' && setOff(state, wanted.token);
    if (state.step.kind !== 'to-roll') return false;
    throwDie(state, world);
    return true;
  },

  tick(state, world) {
    const { step } = state;
    if (!('ticksLeft' in step) || --step.ticksLeft > 0) return;
    if (step.kind === 'hopping') hop(state, step, world);
    else if (step.kind === 'pausing') nextRoll(state, step.again, world);
    else if (step.kind === 'reading') readDie(state, world);
    else {
      state.step = { kind: 'reading', ticksLeft: READ_TICKS };
      world.cue({ kind: 'rolled' });
    }
  },

  status(state) {
    const { step, tokens, captures, strength } = state;
    const own = at(tokens, 0);
    const home = own.filter((place) => place === HOME).length;
    const winnings =
      home === own.length ? POINTS.winPerRivalToken * (tokens.flat().length - own.length) : 0;
    const points =
      POINTS.step * stepsMade(own) + POINTS.home * home + POINTS.capture * captures + winnings;
    const score = points * WORTH[strength];
    if (step.kind === 'over') return { phase: isComputersTurn(state) ? 'lost' : 'won', score };
    return { phase: 'ticksLeft' in step ? 'running' : 'waiting', score };
  },
};
