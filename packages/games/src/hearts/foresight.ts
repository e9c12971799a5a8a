/** The strongest play: imagine deals that fit all that was seen, and try each card in each. */
import { at, clamp, minBy, range, type Rng, sum } from '@playloft/engine/rules';
import { type Card, DECK_SIZE, powerOf, suitOf } from '../kits/cards/deck';
import { block, duck, type Outlook, shoot, standingOf, suspectIn } from './instinct';
import { passDistance, type Seen } from './state';
import {
  breaksHearts,
  JACK_OF_DIAMONDS,
  leftOf,
  MOON,
  penaltiesOf,
  penaltyIn,
  playable,
  QUEEN_OF_SPADES,
  scoreOf,
  SEATS,
  type Table,
  winnerOf,
} from './tricks';

/** The server's replay makes every choice again, so the late hands of a long game get fewer. */
const IMAGINED_DEALS = { most: 14, least: 4, handsAtMost: 8 };
/** Real players stop a moon more often than imagined ones. */
const COST_OF_DARING = 2;
const LEAST_SHARE_OF_WINNERS = 0.45;

const NONE_OUT = range(DECK_SIZE).map(() => false);

interface Plan {
  card: Card;
  shoots: boolean;
}

/** By seat: the suits that it failed to follow. */
function voidsOf({ tricks, trick }: Table): Set<number>[] {
  const voids = range(SEATS).map(() => new Set<number>());
  for (const plays of [...tricks, trick]) {
    for (const { seat, card } of plays) {
      const led = suitOf(at(plays, 0).card);
      if (suitOf(card) !== led) at(voids, seat).add(led);
    }
  }
  return voids;
}

function imagineHands(seen: Seen, seat: number, out: readonly boolean[], rng: Rng): Card[][] {
  const hands = range(SEATS).map((one): Card[] => (one === seat ? [...seen.hand] : []));
  at(hands, leftOf(seat, passDistance(seen))).push(...seen.gave.filter((card) => out[card]));
  const known = hands.flat();
  const voids = voidsOf(seen);
  const roomAt = (one: number): number => at(seen.counts, one) - at(hands, one).length;
  const holdersOf = range(4).map((suit) =>
    range(SEATS).filter((one) => one !== seat && !at(voids, one).has(suit)),
  );
  const unknown = rng.shuffled(
    range(DECK_SIZE).filter((card) => out[card] && !known.includes(card)),
  );
  // The cards with the fewest possible holders go first, so that there is room for them.
  unknown.sort((a, b) => at(holdersOf, suitOf(a)).length - at(holdersOf, suitOf(b)).length);
  for (const card of unknown) {
    const likely = at(holdersOf, suitOf(card)).filter((one) => roomAt(one) > 0);
    const holders = likely.length > 0 ? likely : range(SEATS).filter((one) => roomAt(one) > 0);
    at(hands, rng.weighted(holders, roomAt)).push(card);
  }
  return hands;
}

function outFor(seat: number, hands: readonly Card[][]): boolean[] {
  const out = NONE_OUT.slice();
  hands.forEach((hand, other) => {
    if (other !== seat) for (const card of hand) out[card] = true;
  });
  return out;
}

function imaginedCard(
  outlook: Outlook,
  seat: number,
  penalties: number[],
  wouldShoot: boolean,
): Card {
  if (wouldShoot && penalties[seat] === sum(penalties)) return shoot(outlook);
  const suspect = suspectIn(penalties);
  if (suspect === undefined) return duck(outlook);
  return suspect === seat ? shoot(outlook) : block(outlook, suspect);
}

/** Plays the hand out, and gives how much worse the seat did than the others. */
function regretOf(plan: Plan, own: number, outlook: Outlook, deal: readonly Card[][]): number {
  const { house, tricks, trick, broken } = outlook.table;
  const table = { house, broken, tricks: [...tricks], trick: [...trick] };
  const hands = deal.map((hand) => [...hand]);
  const outs = hands.map((_hand, one) => outFor(one, hands));
  const penalties = penaltiesOf(tricks);
  let taken = sum(penalties);
  let seat = own;
  let planned: Card | undefined = plan.card;

  while (at(hands, seat).length > 0 && (taken < MOON || house.jack)) {
    const hand = at(hands, seat);
    const out = at(outs, seat);
    const wouldShoot = seat === own && plan.shoots;
    const card = planned ?? imaginedCard({ table, hand, out }, seat, penalties, wouldShoot);
    planned = undefined;
    hand.splice(hand.indexOf(card), 1);
    for (const counted of outs) counted[card] = false;
    table.broken ||= breaksHearts(card, house);
    table.trick.push({ seat, card });
    seat = leftOf(seat);
    if (table.trick.length < SEATS) continue;
    seat = winnerOf(table.trick).seat;
    penalties[seat] = at(penalties, seat) + penaltyIn(table.trick);
    taken = sum(penalties);
    table.tricks.push(table.trick);
    table.trick = [];
  }
  const { points } = scoreOf(table);
  return at(points, own) - (sum(points) - at(points, own)) / (SEATS - 1);
}

function isMoonInReach(outlook: Outlook, seat: number): boolean {
  const penalties = penaltiesOf(outlook.table.tricks);
  if (at(penalties, seat) < sum(penalties)) return false;
  const winners = outlook.hand.filter((card) => standingOf(outlook, card).over <= 1);
  return winners.length >= LEAST_SHARE_OF_WINNERS * outlook.hand.length;
}

/** Of cards in a row, with none of the others' between them, only one need be tried. */
function distinct(outlook: Outlook, cards: readonly Card[]): Card[] {
  const { trick } = outlook.table;
  const kindOf = (card: Card): string => {
    const beaten = trick.filter((play) => powerOf(play.card) < powerOf(card)).length;
    const counts = card === QUEEN_OF_SPADES || card === JACK_OF_DIAMONDS;
    return counts ? String(card) : [suitOf(card), standingOf(outlook, card).over, beaten].join();
  };
  const kinds = cards.map(kindOf);
  return cards.filter((_card, index) => kinds.indexOf(at(kinds, index)) === index);
}

export function foresee(seen: Seen, seat: number, outlook: Outlook, rng: Rng): Card {
  // Instinct's card comes first, so that it settles a tie.
  const cards = distinct(outlook, [duck(outlook), ...playable(seen.hand, seen)]);
  if (cards.length === 1) return at(cards, 0);
  const plans: Plan[] = cards.map((card) => ({ card, shoots: false }));
  if (isMoonInReach(outlook, seat)) plans.push({ card: shoot(outlook), shoots: true });
  const { most, least, handsAtMost } = IMAGINED_DEALS;
  const count = clamp(most + handsAtMost - seen.sheet.length, least, most);
  const deals = range(count).map(() => imagineHands(seen, seat, outlook.out, rng));
  const costOf = (plan: Plan): number =>
    sum(deals.map((deal) => regretOf(plan, seat, outlook, deal))) / deals.length +
    (plan.shoots ? COST_OF_DARING : 0);
  return (minBy(plans, costOf) ?? at(plans, 0)).card;
}
