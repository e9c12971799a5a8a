/** Each bids on all the dice under the cups, until one calls. Ones are wild, and whoever was wrong loses a die. */
import {
  at,
  type MatchRules,
  type MoveOf,
  moves,
  range,
  type Rng,
  sum,
  type World,
} from '@playloft/engine/rules';
import type { Open } from '../kits/board/open-match';
import type { RivalOptions } from '../kits/board/rivals';

export interface Bid {
  count: number;
  face: number;
}

export interface Position {
  side: number;
  /** By side. A die that cannot be seen is HIDDEN. */
  cups: number[][];
  bids: (Bid & { side: number })[];
  hasWilds: boolean;
  /** While the cups are lifted. */
  showdown: { caller: number; found: number; loser: number } | null;
  /** In the order in which they lost their last die. */
  out: number[];
  round: number;
}

export const HIDDEN = 0;
export const WILD = 1;
const DICE = 5;
const MOST_SIDES = 6;
const SHOWDOWN_TICKS = 230;

const move = moves.union([
  moves.fields({ count: moves.int(1, DICE * MOST_SIDES), face: moves.int(1, 6) }),
  moves.fields({ call: moves.literal(true) }),
]);

export type Move = MoveOf<typeof move>;
export type Seen = Open<Position>;
export type State = Seen & { ticksLeft?: number };
export type Options = Pick<RivalOptions, 'opponent'> & {
  crew: 'two' | 'three' | 'four' | 'six';
  ones: 'wild' | 'plain';
};
export type Cue =
  | ({ kind: 'bid'; seat: number } & Bid)
  | {
      kind: 'called';
      seat: number;
      bidder: number;
      loser: number;
      found: number;
      spare: number;
      callerWins: boolean;
    }
  | { kind: 'shaken' };

export const diceIn = ({ cups }: Position): number => sum(cups.map((cup) => cup.length));
export const facesOf = ({ hasWilds }: Position): number[] =>
  range(6)
    .map((face) => face + 1)
    .slice(Number(hasWilds));

export function counts({ hasWilds }: Position, die: number, face: number): boolean {
  return die === face || (hasWilds && die === WILD);
}

/** The least count at which this face may be bid. */
export function leastCount({ bids }: Position, face: number): number {
  const last = bids.at(-1);
  return last ? last.count + Number(face <= last.face) : 1;
}

function nextAfter({ cups }: Position, side: number): number {
  return (
    range(cups.length)
      .map((step) => (side + 1 + step) % cups.length)
      .find((next) => at(cups, next).length > 0) ?? side
  );
}

const shaken = (count: number, rng: Rng): number[] =>
  range(count)
    .map(() => rng.int(1, 6))
    .sort((one, other) => one - other);

function call(state: State, seat: number, { cue }: World<Cue>): boolean {
  const { position } = state;
  const bid = position.bids.at(-1);
  if (!bid) return false;
  const found = position.cups.flat().filter((die) => counts(position, die, bid.face)).length;
  const loser = found >= bid.count ? seat : bid.side;
  position.showdown = { caller: seat, found, loser };
  state.ticksLeft = SHOWDOWN_TICKS;
  cue({
    kind: 'called',
    seat,
    bidder: bid.side,
    loser,
    found,
    spare: found - bid.count,
    callerWins: loser !== seat,
  });
  return true;
}

function places({ position: { cups, out } }: Seen): number[] | undefined {
  if (out.length < cups.length - 1) return undefined;
  return cups.map((_, side) => (out.includes(side) ? cups.length - out.indexOf(side) : 1));
}

export const match: MatchRules<State, Move, Seen, Cue, Options> = {
  version: 1,
  move,
  places,
  start(rng, { seats, options }) {
    const cups = range(seats).map(() => shaken(DICE, rng));
    const position = {
      side: 0,
      cups,
      bids: [],
      hasWilds: options.ones === 'wild',
      showdown: null,
      out: [],
      round: 0,
    };
    return { position, sides: seats, first: 0, plies: 0 };
  },
  toMove: (state) => (state.position.showdown || places(state) ? [] : [state.position.side]),
  play(state, seat, chosen, world) {
    const { position } = state;
    if ('call' in chosen) return call(state, seat, world);
    const { count, face } = chosen;
    if (
      !facesOf(position).includes(face) ||
      count < leastCount(position, face) ||
      count > diceIn(position)
    )
      return false;
    position.bids.push({ side: seat, count, face });
    position.side = nextAfter(position, seat);
    state.plies += 1;
    world.cue({ kind: 'bid', seat, count, face });
    return true;
  },
  tick(state, { rng, cue }) {
    const { position } = state;
    state.ticksLeft = (state.ticksLeft ?? 0) - 1;
    if (state.ticksLeft > 0 || !position.showdown) return;
    const { loser } = position.showdown;
    position.cups = position.cups.map((cup, side) =>
      shaken(cup.length - Number(side === loser), rng),
    );
    const isOut = at(position.cups, loser).length === 0;
    if (isOut) position.out.push(loser);
    Object.assign(position, {
      side: isOut ? nextAfter(position, loser) : loser,
      bids: [],
      showdown: null,
      round: position.round + 1,
    });
    state.plies += 1;
    cue({ kind: 'shaken' });
  },
  seenBy({ position, sides, first, plies }, seat) {
    const cups = position.cups.map((cup, side) =>
      side === seat || position.showdown ? cup : cup.map(() => HIDDEN),
    );
    return { position: { ...position, cups }, sides, first, plies };
  },
  legal({ position }) {
    const bids = facesOf(position).flatMap((face) =>
      range(diceIn(position) + 1)
        .slice(leastCount(position, face))
        .map((count) => ({ count, face })),
    );
    return position.bids.length > 0 ? [...bids, { call: true }] : bids;
  },
  foresee(seen, chosen, seat) {
    const { position } = seen;
    return 'call' in chosen
      ? seen
      : { ...seen, position: { ...position, bids: [...position.bids, { side: seat, ...chosen }] } };
  },
};
