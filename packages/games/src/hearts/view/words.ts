/** What the table tells the player. */
import { at, range } from '@playloft/engine/rules';
import type { Summary } from '@playloft/engine/stage';
import { type Card, nameOf, suitOf, SUITS } from '../../kits/cards/deck';
import { passDistance, type Seen } from '../state';
import { SEATS, totalsOf, winnerOf } from '../tricks';
import { figure, isAwaited, isHandOver, nameAt } from './scene';

/** The leads, as shares of the limit, that earn the second star and the third. */
const STAR_LEADS = [0.15, 0.35];

/** The suit led, if the player can follow it. */
function suitOwed({ trick, hand }: Seen): string | undefined {
  const [lead] = trick;
  const canFollow = lead && hand.some((card) => suitOf(card) === suitOf(lead.card));
  return canFollow ? at(SUITS, suitOf(lead.card)) : undefined;
}

export function promptFor(seen: Seen): string | undefined {
  if (seen.step === 'settling' && passDistance(seen) === 0) return 'No passing';
  if (isHandOver(seen) && seen.hand.length > 0) return 'No points left';
  if (seen.step !== 'playing' || !isAwaited(seen)) return undefined;
  if (seen.trick.length === 0) return seen.tricks.length === 0 ? 'Lead the two' : 'Your lead';
  const suit = suitOwed(seen);
  return suit ? `Follow ${suit}` : 'Throw a card';
}

export function whyNot(seen: Seen): string {
  if (seen.step !== 'playing' || !isAwaited(seen)) return 'Wait for your turn';
  if (seen.trick.length === 0) {
    return seen.tricks.length === 0 ? 'The two of clubs leads' : 'Hearts are not broken yet';
  }
  const suit = suitOwed(seen);
  return suit ? `You must follow ${suit}` : 'No points on the first trick';
}

export const listOf = (cards: readonly Card[]): string => cards.map(nameOf).join(', ');

export function lastTrickInWords(seen: Seen): string {
  const trick = seen.tricks.at(-1);
  if (!trick) return 'No trick has been taken yet';
  const plays = trick.map(({ seat, card }) => `${nameAt(seen, seat)}: ${nameOf(card)}`);
  return `${plays.join(', ')}. ${nameAt(seen, winnerOf(trick).seat)} took it`;
}

export function totalsInWords(seen: Seen): string {
  const totals = totalsOf(seen.sheet).map((total, seat) => `${nameAt(seen, seat)} ${total}`);
  return `Totals: ${totals.join(', ')}`;
}

export function summaryOf(seen: Seen): Summary {
  const totals = totalsOf(seen.sheet);
  const standing = range(SEATS).sort((a, b) => at(totals, a) - at(totals, b));
  const facts = standing.map((seat) => [nameAt(seen, seat), figure(at(totals, seat))] as const);
  if (seen.step !== 'over') return { facts };
  if (standing[0] !== 0) return { title: `${nameAt(seen, at(standing, 0))} wins`, stars: 0, facts };
  const lead = (at(totals, at(standing, 1)) - at(totals, 0)) / seen.house.limit;
  return {
    title: 'You win!',
    stars: 1 + STAR_LEADS.filter((least) => lead >= least).length,
    facts,
  };
}
