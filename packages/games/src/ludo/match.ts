/** Ludo for two to four. Play goes clockwise from red, and skips a colour with no token left to bring home. */
import {
  at,
  type MatchRules,
  type MoveOf,
  moves,
  placesBy,
  range,
  type World,
} from '@playloft/engine/rules';
import type { Options } from './meta';
import {
  destinationOf,
  ENTRY_ROLL,
  hasWon,
  HOME,
  isHome,
  movableTokens,
  type Race,
  SEATS,
  stepsMade,
  type TokenId,
  victimsAt,
  YARD,
} from './track';

export const ROLL_TICKS = 26;
export const HOP_TICKS = 8;
const READ_TICKS = 16;
const PAUSE_TICKS = 22;
const MOST_SIXES = 3;
/** By the number of seats. Two sit opposite each other. */
const COLOURS = [[], [], [0, 2], [0, 1, 2], [0, 1, 2, 3]];

type Step =
  | { kind: 'to-roll' | 'to-choose' | 'over' }
  | { kind: 'rolling' | 'reading'; ticksLeft: number }
  | { kind: 'hopping'; ticksLeft: number; token: number; goal: number }
  | { kind: 'pausing'; ticksLeft: number; again: boolean };

export interface Played extends Race {
  step: Step;
  sixes: number;
  /** Red's captures. */
  captures: number;
}

const move = moves.union([
  moves.fields({ roll: moves.literal(true) }),
  moves.fields({ token: moves.int(0, 3) }),
]);
export type Act = MoveOf<typeof move>;

export type Cue =
  | { kind: 'thrown' | 'turn' | 'rolled' }
  | { kind: 'stuck' | 'three-sixes'; seat: number }
  | { kind: 'hopped'; token: number; left: number }
  | { kind: 'home'; seat: number; token: number }
  | { kind: 'caught'; seat: number; victim: TokenId; token: number };

/** By seat: its colour. */
export function coloursIn({ tokens }: Played): number[] {
  return range(SEATS).filter((colour) => at(tokens, colour).length > 0);
}

export function setOut(colours: readonly number[], options: Options): Played {
  const { length } = options;
  const house = {
    onesEnter: options.entry === 'one-or-six',
    pairsBlock: options.pairs === 'block',
    anyRollFinishes: options.finish === 'any',
    teams: options.sides === 'teams' && colours.length === SEATS,
  };
  const lineUp = (): number[] => (length === 'quick' ? [0, YARD] : range(4).map(() => YARD));
  const tokens = range(SEATS).map((colour) => (colours.includes(colour) ? lineUp() : []));
  const played: Played = {
    tokens,
    seat: 0,
    step: { kind: 'to-roll' },
    roll: ENTRY_ROLL,
    sixes: 0,
    captures: 0,
  };
  return Object.values(house).includes(true) ? { ...played, house } : played;
}

function throwDie(state: Played, { rng, cue }: World<Cue>): void {
  state.roll = rng.int(1, 6);
  state.sixes = state.roll === ENTRY_ROLL ? state.sixes + 1 : 0;
  state.step = { kind: 'rolling', ticksLeft: ROLL_TICKS };
  cue({ kind: 'thrown' });
}

function setOff(state: Played, token: number): boolean {
  const place = at(state.tokens, state.seat)[token];
  const goal = place === undefined ? undefined : destinationOf(state, place);
  if (goal !== undefined) state.step = { kind: 'hopping', ticksLeft: HOP_TICKS, token, goal };
  return goal !== undefined;
}

function readDie(state: Played, { cue }: World<Cue>): void {
  const { roll } = state;
  const choices = movableTokens(state);

  const forfeited = state.sixes === MOST_SIXES;
  if (forfeited || choices.length === 0) {
    state.step = {
      kind: 'pausing',
      ticksLeft: PAUSE_TICKS,
      again: !forfeited && roll === ENTRY_ROLL,
    };
    cue({ kind: forfeited ? 'three-sixes' : 'stuck', seat: state.seat });
  } else {
    state.step = { kind: 'to-choose' };
  }
}

function hop(state: Played, step: Extract<Step, { kind: 'hopping' }>, { cue }: World<Cue>): void {
  const { token, goal } = step;
  const places = at(state.tokens, state.seat);
  const place = at(places, token) + 1;
  places[token] = place;
  step.ticksLeft = HOP_TICKS;
  cue({ kind: 'hopped', token, left: goal - place });
  if (place < goal) return;

  const victims = victimsAt(state, goal);
  for (const victim of victims) {
    at(state.tokens, victim.seat)[victim.token] = YARD;
    cue({ kind: 'caught', seat: state.seat, victim, token });
  }
  if (state.seat === 0) state.captures += victims.length;
  if (goal === HOME) cue({ kind: 'home', seat: state.seat, token });
  const eventful = victims.length > 0 || goal === HOME;
  const ticksLeft = eventful ? 2 * PAUSE_TICKS : HOP_TICKS;
  const again = !isHome(state, state.seat) && (eventful || state.roll === ENTRY_ROLL);
  state.step = hasWon(state, state.seat) ? { kind: 'over' } : { kind: 'pausing', ticksLeft, again };
}

function nextRoll(state: Played, again: boolean, world: World<Cue>): void {
  if (!again) {
    state.sixes = 0;
    do state.seat = (state.seat + 1) % SEATS;
    while (isHome(state, state.seat));
  }
  state.step = { kind: 'to-roll' };
  world.cue({ kind: 'turn' });
}

export const match: MatchRules<Played, Act, Played, Cue, Options> = {
  version: 1,
  move,

  start: (_rng, { seats, options }) => setOut(at(COLOURS, seats), options),

  toMove(state) {
    const { step } = state;
    const isAsked = step.kind === 'to-roll' || step.kind === 'to-choose';
    return isAsked ? [coloursIn(state).indexOf(state.seat)] : [];
  },

  play(state, _seat, act, world) {
    if ('token' in act) return state.step.kind === 'to-choose' && setOff(state, act.token);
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

  seenBy: (state) => state,

  legal(seen) {
    if (seen.step.kind === 'to-roll') return [{ roll: true }];
    return movableTokens(seen).map((token) => ({ token }));
  },

  foresee: (seen, act) =>
    'roll' in act ? { ...seen, step: { kind: 'rolling', ticksLeft: ROLL_TICKS - 1 } } : seen,

  places(state) {
    if (state.step.kind !== 'over') return undefined;
    if (state.house?.teams)
      return placesBy(range(SEATS).map((colour) => Number(hasWon(state, colour))));
    return placesBy(coloursIn(state).map((colour) => stepsMade(at(state.tokens, colour))));
  },
};
