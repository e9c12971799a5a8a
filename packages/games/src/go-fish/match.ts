/** Go fish for two to four: ask for a creature that you hold, or fish for one, and collect the most sets. */
import { at, type MatchRules, placesBy, range, sum, type World } from '@playloft/engine/rules';
import { holds } from '../kits/cardroom/ladder';
import {
  afterSending,
  enter,
  heldBy,
  isPauseOver,
  pause,
  toMove,
  without,
} from '../kits/cardroom/turns';
import type { Card } from '../kits/cards/deck';
import {
  type Ask,
  type Clue,
  COPIES,
  creatureOn,
  CREATURES,
  type Cue,
  move,
  type Move,
  type Options,
  type Seen,
  type State,
} from './state';

export const GOLDEN_WORTH = 3;
const PAUSE_TICKS = { answering: 65, landing: 45 };
const CLUES_KEPT = 90;
/** Once the pond is dry, three could ask each other in vain for ever. */
const MOST_ASKS = 400;

export const alikeIn = (hand: readonly Card[], creature: number): Card[] =>
  hand.filter((card) => creatureOn(card) === creature);
export const creaturesIn = (hand: readonly Card[]): number[] =>
  range(CREATURES).filter((creature) => alikeIn(hand, creature).length > 0);

export function totalsOf({ sets, golden }: Pick<State, 'sets' | 'golden'>): number[] {
  return sets.map((made) => sum(made.map((creature) => (creature === golden ? GOLDEN_WORTH : 1))));
}

export const placesIn = (table: Pick<State, 'step' | 'sets' | 'golden'>): number[] | undefined =>
  table.step === 'over' ? placesBy(totalsOf(table)) : undefined;

export function askable({ counts, turn }: Pick<Seen, 'counts' | 'turn'>): number[] {
  return [...counts.keys()].filter((seat) => seat !== turn && at(counts, seat) > 0);
}

function note(state: State, clue: Clue): void {
  state.clues = [...state.clues.slice(1 - CLUES_KEPT), clue];
}

function draw(state: State, seat: number): Card | undefined {
  const card = state.pond.pop();
  if (card === undefined) return undefined;
  at(state.hands, seat).push(card);
  note(state, { seat, creature: null });
  return card;
}

/** Lays down every set, and gives an empty hand a card from the pond. */
function tidy(state: State, cue: World<Cue>['cue']): void {
  const { hands, sets, setSize, golden } = state;
  for (const seat of hands.keys()) {
    for (const creature of range(CREATURES)) {
      while (alikeIn(at(hands, seat), creature).length >= setSize) {
        hands[seat] = without(
          at(hands, seat),
          ...alikeIn(at(hands, seat), creature).slice(0, setSize),
        );
        at(sets, seat).push(creature);
        note(state, { seat, creature, holds: false });
        cue({ kind: 'set', seat, creature, isGolden: creature === golden });
      }
    }
    if (at(hands, seat).length === 0) draw(state, seat);
  }
}

function land(state: State, wasFound: boolean): void {
  if (!wasFound || state.oneTry) state.turn = (state.turn + 1) % state.hands.length;
  pause(state, 'landing', PAUSE_TICKS.landing);
}

function reply(state: State, ask: Ask, { cue }: World<Cue>): void {
  const { seat, from, creature } = ask;
  const given = alikeIn(at(state.hands, from), creature);
  note(state, { seat: from, creature, holds: false });
  state.hands[from] = without(at(state.hands, from), ...given);
  at(state.hands, seat).push(...given);
  cue(
    given.length > 0 ? { kind: 'given', count: given.length, ...ask } : { kind: 'refused', ...ask },
  );
  if (given.length === 0 && state.pond.length > 0) enter(state, 'fishing', [seat]);
  else land(state, given.length > 0);
}

function beginTurn(state: State, { cue }: World<Cue>): void {
  const { hands } = state;
  tidy(state, cue);
  state.ask = null;
  const inTurn = range(hands.length).map((step) => (state.turn + step) % hands.length);
  const next = inTurn.find((seat) => at(hands, seat).length > 0);
  if (next === undefined || state.asks === MOST_ASKS) return enter(state, 'over');
  state.turn = next;
  enter(state, 'asking', [next]);
}

export const match: MatchRules<State, Move, Seen, Cue, Options> = {
  version: 1,
  move,
  toMove,
  places: placesIn,

  start(rng, { seats, options, level = 1 }) {
    const pond = rng.shuffled(range(CREATURES * COPIES));
    const state: State = {
      level,
      pond,
      hands: range(seats).map(() => pond.splice(0, seats > 3 ? 5 : 7)),
      setSize: holds(options.pairs, level, 0) ? 2 : COPIES,
      golden: holds(options.golden, level, 2) ? rng.int(0, CREATURES - 1) : null,
      oneTry: holds(options.oneTry, level, 3),
      step: 'asking',
      awaited: [0],
      pauseTicks: 0,
      turn: 0,
      ask: null,
      asks: 0,
      clues: [],
      sets: range(seats).map(() => []),
    };
    tidy(state, () => {});
    // A third card may have stayed behind from a pair that was dealt.
    state.clues = [];
    return state;
  },

  play(state, seat, played, { cue }) {
    if ('fish' in played) {
      if (state.step !== 'fishing' || !state.ask) return false;
      const { creature } = state.ask;
      const isLucky = creatureOn(draw(state, seat) ?? -1) === creature;
      cue(isLucky ? { kind: 'lucky', seat, creature } : { kind: 'fished', seat });
      land(state, isLucky);
      return true;
    }
    const { creature, from } = played;
    const mayAsk = from !== seat && (state.hands[from]?.length ?? 0) > 0;
    if (state.step !== 'asking' || !mayAsk || alikeIn(at(state.hands, seat), creature).length === 0)
      return false;
    state.ask = { seat, from, creature };
    state.asks += 1;
    note(state, { seat, creature, holds: true });
    cue({ kind: 'asked', ...state.ask });
    pause(state, 'answering', PAUSE_TICKS.answering);
    return true;
  },

  tick(state, world) {
    if (!isPauseOver(state)) return;
    if (state.step === 'answering' && state.ask) reply(state, state.ask, world);
    else beginTurn(state, world);
  },

  seenBy(
    { level, setSize, golden, oneTry, step, awaited, turn, ask, asks, clues, sets, hands, pond },
    seat,
  ) {
    return {
      level,
      setSize,
      golden,
      oneTry,
      step,
      awaited,
      turn,
      ask,
      asks,
      clues,
      sets,
      ...heldBy(hands, seat),
      pondCount: pond.length,
    };
  },

  legal(seen) {
    if (seen.step === 'fishing') return [{ fish: true }];
    return creaturesIn(seen.hand).flatMap((creature) =>
      askable(seen).map((from) => ({ creature, from })),
    );
  },

  foresee: (seen, played, seat) =>
    'fish' in played
      ? afterSending(seen)
      : { ...afterSending(seen), step: 'answering', ask: { seat, ...played } },
};
