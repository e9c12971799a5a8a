/** What the table tells the player. */
import type { Advice } from '../../kits/cardroom/view/parts';
import { suitOf } from '../../kits/cards/deck';
import { playable } from '../bout';
import { t } from '../messages';
import type { Move, Seen } from '../state';

export function adviceOn(seen: Seen, move: Move): Advice {
  const { step, hand, trump, stockCount } = seen;
  if ('pass' in move)
    return {
      id: 'pass',
      reason: t('You hold the same rank, so make it the next player’s trouble.'),
    };
  if ('decline' in move) {
    if (step !== 'defending')
      return { id: 'decline', reason: t('Keep your good cards for the ending.') };
    return {
      id: 'decline',
      reason:
        playable(seen, hand).length > 0
          ? t('Beating them all would cost too much.')
          : t('Nothing in your hand beats it.'),
    };
  }
  const id = String(move.card);
  if (step === 'defending')
    return {
      id,
      reason:
        suitOf(move.card) === suitOf(trump)
          ? t('A trump beats any other suit, and this one can be spared.')
          : t('It beats the attack, and saves your trumps.'),
    };
  if (stockCount === 0)
    return { id, reason: t('By the cards that are left, it is your best way out.') };
  return {
    id,
    reason:
      step === 'adding'
        ? t('Its rank is on the table, so you can be rid of it.')
        : t('Lead cheap cards, and draw better ones.'),
  };
}

export function lessonFor(seen: Seen): string {
  const canPlay = playable(seen, seen.hand).length > 0;
  if (seen.step === 'leading') return t('Attack with a low card. Be rid of them all');
  if (seen.step === 'adding')
    return canPlay
      ? t('Throw in a rank that is on the table')
      : t('You have no rank that is on the table');
  return canPlay
    ? t('Beat it: higher in its suit, or a trump')
    : t('You cannot beat it, so take the cards');
}
