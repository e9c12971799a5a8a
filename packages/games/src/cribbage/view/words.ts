/** What the table tells the player. */
import { formatNumber, listed } from '@playloft/engine/words';
import type { Advice } from '../../kits/cardroom/view/parts';
import { type Card, nameOf } from '../../kits/cards/deck';
import { countOf, pegged, playable, pointsOf } from '../counting';
import { t } from '../messages';
import { averageKept } from '../opponent';
import type { Move, Seen } from '../state';
import { NAMES } from './sheets';

function reasonToPeg({ row, hand, house }: Seen, card: Card): string {
  const next = [...row, card];
  const scored = pegged(next);
  if (playable(hand, row).length === 1) return t('It is the only card that you may play.');
  if (house.lowball) return t('It is the least likely to make you score.');
  if (scored.length > 0)
    return t('It pegs {points}: {what}.', {
      points: pointsOf(scored),
      what: listed(...scored.map(({ kind }) => NAMES[kind])),
    });
  if (countOf(next) < 5) return t('No card can make fifteen from here.');
  if (countOf(next) > 21) return t('It gives you the best chance of the go.');
  return t('It leaves your rival the least to peg.');
}

export function adviceOn(seen: Seen, move: Move, chosen: readonly Card[]): Advice | undefined {
  if ('card' in move) return { id: String(move.card), reason: reasonToPeg(seen, move.card) };
  if ('claim' in move)
    return {
      id: `number ${move.claim}`,
      reason: t('Its fifteens, pairs and the rest come to {points}.', { points: move.claim }),
    };
  if ('ready' in move) return undefined;
  const next =
    chosen.find((card) => !move.crib.includes(card)) ??
    move.crib.find((card) => !chosen.includes(card));
  const average = formatNumber(averageKept(seen.hand, move.crib), 1);
  const cards = listed(...move.crib.map(nameOf));
  const reason =
    seen.dealer === seen.seat
      ? t('Give your own crib {cards}. The rest average {average} points.', { cards, average })
      : t('Give your rival’s crib {cards}. The rest average {average} points.', { cards, average });
  return { id: next === undefined ? 'crib' : String(next), reason };
}

export function lessonFor(
  { step, row, dealer, seat }: Seen,
  chosen: readonly Card[],
): string | undefined {
  if (step === 'claiming') return t('Count your fifteens, pairs and runs');
  if (step === 'pegging')
    return countOf(row) < 15
      ? t('Peg 2 for making 15, or for a pair')
      : t('Peg 2 for 31, or 1 for the last card under it');
  if (step !== 'discarding') return undefined;
  if (chosen.length === 0) return t('Keep fifteens, pairs and runs. Give two away');
  return dealer === seat
    ? t('The crib is an extra hand, and this one is yours')
    : t('The crib is an extra hand, for the dealer');
}
