import { at, range, type Rng } from '@playloft/engine/rules';
import {
  type Fraction,
  lowest,
  type Operation,
  OPERATIONS,
  worked,
  written,
} from '../kits/puzzles/fractions';
import type { Hand, State, Trick } from './state';

const GOAL = 24;
export const PLAIN: Trick = { goal: GOAL };
export const HANDS = 4;
export const LEVEL_COUNT = 20;

export interface Join {
  from: number;
  operation: Operation;
  to: number;
}

/** These have no answer but by way of a fraction. They are too rare to wait for in a deal. */
export const FRACTION_HANDS = [
  [1, 5, 5, 5],
  [3, 3, 7, 7],
  [4, 4, 7, 7],
  [1, 3, 4, 6],
  [3, 3, 8, 8],
  [1, 4, 5, 6],
  [1, 6, 6, 8],
  [2, 7, 7, 10],
];
const FIRST_LEVEL = { called: 4, vanished: 8, half: 12, fractions: 16 };
const TWISTS = ['called', 'vanished', 'half'] as const;
const CALLED_GOALS = [12, 18, 20, 30, 36];
export const HALF = 0.5;
const DEALS_WEIGHED = 5;

export function cardsOf(hand: readonly number[]): Fraction[] {
  return hand.map((number) => lowest(2 * number, 2));
}

/** The hand that she is on, or the last once all are made. */
export function handOf({ hands, made }: State): Hand {
  return at(hands, Math.min(made, HANDS - 1));
}

export function joined(
  cards: State['cards'],
  { from, operation, to }: Join,
): State['cards'] | undefined {
  const [one, other] = [cards[from], cards[to]];
  const result = one && other && from !== to ? worked(one, operation, other) : undefined;
  return result && cards.with(from, null).with(to, result);
}

export function workingOf(
  { cards, workings }: Pick<State, 'cards' | 'workings'>,
  { from, operation, to }: Join,
): string {
  const termOf = (place: number): string =>
    workings[place] ? `(${workings[place]})` : written(cards[place] ?? [0, 1]);
  return termOf(from) + operation + termOf(to);
}

export function isMade(cards: State['cards'], { goal }: Trick): boolean {
  const [last, another] = cards.filter((card) => card !== null);
  return !another && last?.[0] === goal && last[1] === 1;
}

/** The first join of each way to the goal that keeps to the cards which `allows`. */
export function* waysFrom(
  cards: State['cards'],
  trick: Trick,
  allows: (card: Fraction | null) => boolean = () => true,
): Generator<Join> {
  for (const from of cards.keys())
    for (const to of cards.keys())
      for (const operation of cards[from] && cards[to] ? OPERATIONS : []) {
        const isRepeat = from > to && (operation === '+' || operation === '×');
        const isBarred = isRepeat || operation === trick.vanished;
        const after = isBarred ? undefined : joined(cards, { from, operation, to });
        if (!after?.every(allows)) continue;
        if (isMade(after, trick)) yield { from, operation, to };
        else for (const _ of waysFrom(after, trick, allows)) yield { from, operation, to };
      }
}

export function isWhole(card: Fraction | null): boolean {
  return !card || card[1] === 1;
}

/** In whole numbers, if there is such a way. */
export function nextJoin(cards: State['cards'], trick: Trick): Join | undefined {
  const [plain] = waysFrom(cards, trick, isWhole);
  const [any] = plain ? [plain] : waysFrom(cards, trick);
  return any;
}

/** The join with which the way that begins with this one ends, and the cards that it joins. */
export function lastJoin(
  cards: State['cards'],
  trick: Trick,
  first: Join,
): { cards: State['cards']; join: Join } {
  const after = joined(cards, first) ?? [];
  const next = nextJoin(after, trick);
  return next ? lastJoin(after, trick, next) : { cards, join: first };
}

/** Of a few deals, an early level takes the one with the most answers, and a late level the fewest. */
function handFor(level: number, rng: Rng, twist?: (typeof TWISTS)[number]): Hand {
  const trick: Trick = { goal: twist === 'called' ? rng.pick(CALLED_GOALS) : GOAL };
  if (twist === 'vanished') trick.vanished = rng.pick<Operation>(['+', '×']);
  const highest = Math.min(13, 6 + Math.floor(level / 2));
  const deals: { hand: Hand; ways: number }[] = [];
  while (deals.length < DEALS_WEIGHED) {
    const numbers = range(4).map((card) =>
      twist === 'half' && card === 0 ? HALF : rng.int(1, highest),
    );
    const ways = [...waysFrom(cardsOf(numbers), trick, isWhole)].length;
    if (ways > 0) deals.push({ hand: { ...trick, numbers }, ways });
  }
  return at(
    deals.toSorted((one, other) => other.ways - one.ways),
    Math.floor((DEALS_WEIGHED * (level - 1)) / LEVEL_COUNT),
  ).hand;
}

/** A level opens with its newest twist, and goes back through the older ones. */
export function handsFor(level: number, rng: Rng): Hand[] {
  const twists = TWISTS.filter((twist) => level >= FIRST_LEVEL[twist]).toReversed();
  return range(HANDS).map((hand) =>
    level >= FIRST_LEVEL.fractions && hand === HANDS - 1
      ? { ...PLAIN, numbers: rng.shuffled(rng.pick(FRACTION_HANDS)) }
      : handFor(level, rng, twists[hand]),
  );
}
