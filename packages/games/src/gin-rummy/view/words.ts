/** What the table tells the player. */
import { at } from '@playloft/engine/rules';
import type { Advice } from '../../kits/cardroom/view/parts';
import { arrange, valueOf } from '../melds';
import { t } from '../messages';
import { areNeighbours, dangerOf } from '../opponent';
import type { Move, Seen } from '../state';

export function adviceOn(seen: Seen, move: Move): Advice | undefined {
  const { hand, pile } = seen;
  if ('ready' in move) return undefined;
  if ('draw' in move) {
    if (move.draw !== 'pile')
      return { id: move.draw, reason: t('The upcard makes no meld for you.') };
    const upcard = at(pile, pile.length - 1);
    const isLoose = arrange([...hand, upcard]).loose.includes(upcard);
    return {
      id: 'pile',
      reason: isLoose
        ? t('It brings your deadwood low enough to knock.')
        : t('The upcard fits a meld.'),
    };
  }
  if (move.knock) return { id: 'knock', reason: t('Go out now, before your rival melds more.') };
  const card = move.discard;
  const id = String(card);
  if (!arrange(hand).loose.some((other) => areNeighbours(card, other)))
    return { id, reason: t('It is near no meld, and costs {points}.', { points: valueOf(card) }) };
  return {
    id,
    reason:
      dangerOf(seen, card) < 0
        ? t('You can best spare it, and your rival is unlikely to want it.')
        : t('Its meld is the least worth waiting for.'),
  };
}

export function lessonFor({ step }: Seen, canKnock: boolean): string {
  if (step === 'offer') return t('Take the upcard if it makes a set or a run');
  if (step !== 'discarding') return t('Draw a card. Collect sets and runs of three');
  return canKnock
    ? t('Your deadwood is low enough to knock')
    : t('Discard a high card that is in no meld');
}
