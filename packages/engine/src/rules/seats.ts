/** Makes a match into the `Rules` of a run, with people and computers at one device. */
import type { ZodMiniType } from 'zod/mini';
import { at } from './lists';
import type { MatchRules } from './match';
import type { Opponent, Strength } from './opponents';
import type { Rng } from './rng';
import type { Bot, GameOptions, Phase, Rules, Setup, Thought, World } from './rules';

/** For a computer that spreads its thought over many ticks. Most games want `tableRules`. */
export interface Seating<State, Move, Options, Logged = Move> {
  /** The match's state, and beside it who sits where and what they are thinking. */
  start(rng: Rng, setup: Setup<Options>): State;
  isComputer(state: State, seat: number): boolean;
  /** One tick of a computer's thought. It gives the move once that is decided. */
  think(state: State, seat: number, rng: Rng, thought?: Thought): Move | undefined;
  /** A person's move that is made for her when a tick leaves her no choice. */
  forced?(state: State, seat: number): Move | undefined;
  score(state: State): number;
  /** What a run logs: the match's move, or one that also names its seat. */
  move: ZodMiniType<Logged>;
  /** The match's move in a logged one. Undefined when it names a seat that is not to move. */
  moveIn(logged: Logged, seat: number, state: State): Move | undefined;
  undoable?: Rules<State, Logged>['undoable'];
}

function endingFor(places: readonly number[], isComputer: (seat: number) => boolean): Phase {
  const firsts = [...places.keys()].filter((seat) => places[seat] === 1);
  if (firsts.every(isComputer)) return 'lost';
  const isShared = firsts.some(isComputer) || (firsts.length > 1 && !places.some((n) => n > 1));
  return isShared ? 'drawn' : 'won';
}

/** The clock stops for a person, so of several who choose at once the people go first. */
export function seatedRules<Played, State extends Played, Move, Logged, Cue, Options>(
  match: Omit<MatchRules<Played, Move, unknown, Cue>, 'start'>,
  seating: Seating<State, Move, Options, Logged>,
): Rules<State, Logged, Cue, Options> {
  const personToMove = (state: State): number | undefined =>
    match.toMove(state).find((seat) => !seating.isComputer(state, seat));

  function moveUnasked(state: State, world: World<Cue>): void {
    const person = personToMove(state);
    const seat = person ?? match.toMove(state)[0];
    if (seat === undefined) return;
    const move =
      person === undefined
        ? seating.think(state, seat, world.rng, world.thought)
        : seating.forced?.(state, seat);
    if (move === undefined || match.play(state, seat, move, world)) return;
    throw new Error(`The table made an illegal move for seat ${seat}: ${JSON.stringify(move)}`);
  }

  return {
    version: match.version,
    move: seating.move,
    undoable: seating.undoable,
    start: (rng, setup) => seating.start(rng, setup),
    play(state, logged, world) {
      const seat = personToMove(state);
      if (seat === undefined) return false;
      const move = seating.moveIn(logged, seat, state);
      return move !== undefined && match.play(state, seat, move, world);
    },
    tick(state, world) {
      if (match.toMove(state).length === 0) match.tick?.(state, world);
      moveUnasked(state, world);
    },
    status(state) {
      const score = seating.score(state);
      const places = match.places(state);
      if (!places)
        return { phase: personToMove(state) === undefined ? 'running' : 'waiting', score };
      return { phase: endingFor(places, (seat) => seating.isComputer(state, seat)), score };
    },
  };
}

export type Sitter = 'person' | Strength;

/** The state of a run that `tableRules` made. */
export type Seated<State> = State & { sitters: Sitter[]; thinkingTicks: number };

export interface Table<State, Move, Seen, Options = GameOptions> {
  /** By seat. A setup with more than one person must be marked `local`. */
  sitters(setup: Setup<Options>): Sitter[];
  opponent: Opponent<Seen, Move>;
  /** How long a computer seems to think, so that a person can follow the play. */
  thinkingTicks(state: State): number;
  score(state: Seated<State>): number;
  undoable?: Rules<Seated<State>, Move>['undoable'];
}

export function tableRules<State, Move, Seen, Cue, Options>(
  match: MatchRules<State, Move, Seen, Cue, Options>,
  table: Table<State, Move, Seen, Options>,
): Rules<Seated<State>, Move, Cue, Options> {
  const rules = seatedRules<State, Seated<State>, Move, Move, Cue, Options>(match, {
    move: match.move,
    moveIn: (move) => move,
    undoable: table.undoable,
    start(rng, { level, options }) {
      const sitters = table.sitters({ level, options });
      const state = match.start(rng, { seats: sitters.length, options, level });
      return { ...state, sitters, thinkingTicks: 0 };
    },
    isComputer: ({ sitters }, seat) => sitters[seat] !== 'person',
    think(state, seat, rng, thought) {
      const strength = at(state.sitters, seat);
      state.thinkingTicks += 1;
      if (strength === 'person' || state.thinkingTicks < table.thinkingTicks(state))
        return undefined;
      state.thinkingTicks = 0;
      if (!thought) return table.opponent(match.seenBy(state, seat), strength, rng);
      rng.cursor = thought.cursor;
      return thought.move as Move;
    },
    score: (state) => table.score(state),
  });
  return {
    ...rules,
    question(state) {
      const [seat] = match.toMove(state);
      if (seat === undefined) return undefined;
      const isDue = state.thinkingTicks + 1 >= table.thinkingTicks(state);
      return { seen: match.seenBy(state, seat), strength: at(state.sitters, seat), isDue };
    },
  };
}

type AnyMatch<State, Seen> = Pick<MatchRules<State, unknown, Seen>, 'toMove' | 'seenBy'>;

/** Whose eyes the device shows. While no person is to move, several people are onlookers. */
export function seatAtDevice<State>(
  match: AnyMatch<State, unknown>,
  state: State,
  sitters: readonly Sitter[],
): number | null {
  const people = [...sitters.keys()].filter((seat) => sitters[seat] === 'person');
  if (people.length === 1) return at(people, 0);
  return match.toMove(state).find((seat) => people.includes(seat)) ?? null;
}

/** A game's `bot`: its opponent, playing for whichever person is to move. */
export function tableBot<State, Move, Seen>(
  match: AnyMatch<State, Seen>,
  opponent: Opponent<Seen, Move>,
  strength: Strength = 'hard',
): Bot<Seated<State>, Move> {
  return (state, rng) => {
    const seat = match.toMove(state).find((one) => state.sitters[one] === 'person');
    return seat === undefined ? undefined : opponent(match.seenBy(state, seat), strength, rng);
  };
}
