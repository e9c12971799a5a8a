/** What the table tells the player. */
import { at, range } from '@playloft/engine/rules';
import type { Summary } from '@playloft/engine/stage';
import { listed, sentences } from '@playloft/engine/words';
import { type Card, nameOf, suitOf, SUIT_NAMES } from '../../kits/cards/deck';
import { t } from '../messages';
import { passDistance } from '../state';
import { SEATS, totalsOf, winnerOf } from '../tricks';
import { figure, isAwaited, isHandOver, nameAt, type Shown } from './scene';

/** The leads, as shares of the limit, that earn the second star and the third. */
const STAR_LEADS = [0.15, 0.35];

/** The suit led, if the player can follow it. */
function suitOwed({ trick, hand }: Shown): string | undefined {
  const [lead] = trick;
  const canFollow = lead && hand.some((card) => suitOf(card) === suitOf(lead.card));
  return canFollow ? at(SUIT_NAMES, suitOf(lead.card)) : undefined;
}

export function promptFor(seen: Shown): string | undefined {
  if (seen.step === 'settling' && passDistance(seen) === 0) return t('No passing');
  if (isHandOver(seen) && seen.hand.length > 0) return t('No points left');
  if (seen.step !== 'playing' || !isAwaited(seen)) return undefined;
  if (seen.trick.length === 0) return seen.tricks.length === 0 ? t('Lead the two') : t('Your lead');
  const suit = suitOwed(seen);
  return suit ? t('Follow {suit}', { suit }) : t('Throw a card');
}

export function whyNot(seen: Shown): string {
  if (seen.step !== 'playing' || !isAwaited(seen)) return t('Wait for your turn');
  if (seen.trick.length === 0) {
    return seen.tricks.length === 0 ? t('The two of clubs leads') : t('Hearts are not broken yet');
  }
  const suit = suitOwed(seen);
  return suit ? t('You must follow {suit}', { suit }) : t('No points on the first trick');
}

export const listOf = (cards: readonly Card[]): string => listed(...cards.map(nameOf));

export function moonCall(seen: Shown, seat: number): string {
  return seat === seen.seat
    ? t('You shot the moon!')
    : t('{name} shot the moon!', { name: nameAt(seen, seat) });
}

export function trickCall(seen: Shown, seat: number): string {
  return seat === seen.seat
    ? t('You took the trick.')
    : t('{name} took the trick.', { name: nameAt(seen, seat) });
}

export function lastTrickInWords(seen: Shown): string {
  const trick = seen.tricks.at(-1);
  if (!trick) return t('No trick has been taken yet');
  const plays = trick.map(({ seat, card }) =>
    t('{name}: {card}', { name: nameAt(seen, seat), card: nameOf(card) }),
  );
  return sentences(trickCall(seen, winnerOf(trick).seat), listed(...plays));
}

export function totalsInWords(seen: Shown): string {
  const totals = totalsOf(seen.sheet).map((total, seat) =>
    t('{name} {total}', { name: nameAt(seen, seat), total }),
  );
  return t('Totals: {totals}', { totals: listed(...totals) });
}

export function summaryOf(seen: Shown): Summary {
  const totals = totalsOf(seen.sheet);
  const standing = range(SEATS).sort((a, b) => at(totals, a) - at(totals, b));
  const facts = standing.map((seat) => [nameAt(seen, seat), figure(at(totals, seat))] as const);
  if (seen.step !== 'over') return { facts };
  if (standing[0] !== 0)
    return { title: t('{name} wins', { name: nameAt(seen, at(standing, 0)) }), stars: 0, facts };
  const lead = (at(totals, at(standing, 1)) - at(totals, 0)) / seen.house.limit;
  return {
    title: t('You win!'),
    stars: 1 + STAR_LEADS.filter((least) => lead >= least).length,
    facts,
  };
}
