/** What a table of tricks tells the player. */
import { at } from '@playloft/engine/rules';
import { type Card, SPADES, SUIT_NAMES, suitOf } from '../../cards/deck';
import { t } from '../../messages';
import { countTricks } from '../foresight';
import { above, heldIn, packed, positionOf } from '../position';
import { beats, partnerOf, playable, type Sight, takenIn, winnerOf } from '../tricks';

/** What the rules ask of her next card. */
function dutyOf(sight: Sight): 'lead' | 'follow' | 'beat' | 'trump' | 'free' {
  const { trick, hand, duties } = sight;
  const [lead] = trick;
  if (!lead) return 'lead';
  const allowed = playable(hand, sight);
  if (hand.some((card) => suitOf(card) === suitOf(lead.card)))
    return duties.mustBeat && beats(at(allowed, 0), winnerOf(trick).card) ? 'beat' : 'follow';
  return duties.mustBeat && allowed.every((card) => suitOf(card) === SPADES) ? 'trump' : 'free';
}

const suitLed = ({ trick }: Sight): string => at(SUIT_NAMES, suitOf(trick[0]?.card ?? 0));

export function promptFor(sight: Sight): string {
  return {
    lead: t('Your lead'),
    follow: t('Follow {suit}', { suit: suitLed(sight) }),
    beat: t('Beat it in {suit}', { suit: suitLed(sight) }),
    trump: t('Play a spade'),
    free: t('Play any card'),
  }[dutyOf(sight)];
}

export function lessonFor(sight: Sight): string {
  return {
    lead: t('Lead a card. The highest of its suit wins'),
    follow: t('Follow the suit that was led'),
    beat: t('You must beat the best card if you can'),
    trump: t('Out of that suit, you must play a spade'),
    free: t('Out of that suit, you may play any card'),
  }[dutyOf(sight)];
}

export function whyNot(sight: Sight, card: Card): string {
  if (sight.step !== 'playing') return t('Make your bid first');
  const duty = dutyOf(sight);
  if (duty === 'lead') return t('Spades are not broken yet');
  if (duty === 'trump')
    return suitOf(card) === SPADES ? t('You must play a higher spade') : t('You must play a spade');
  if (suitOf(card) === suitOf(at(sight.trick, 0).card)) return t('You must beat the best card');
  return t('You must follow {suit}', { suit: suitLed(sight) });
}

export function reasonToBid({ hand }: Sight, bid: number): string {
  if (bid === 0) return t('Bid nil: your cards are low enough to lose every trick.');
  const high = Math.min(bid, Math.round(countTricks(hand).honours));
  return t('Bid {bid}: about {high} from high cards, and {rest} from trumps and long suits.', {
    bid,
    high,
    rest: bid - high,
  });
}

export function reasonToPlay(sight: Sight, card: Card): string {
  const { trick, bids, duties, hand } = sight;
  const own = at(sight.awaited, 0);
  const isOnNil = (seat: number): boolean => bids[seat] === 0 && takenIn(sight.tricks)[seat] === 0;
  const position = positionOf(sight, own);
  const others = at(position.unplayed, suitOf(card)) & ~heldIn(position, suitOf(card));
  const isMaster = above(others, packed(card) & 15) === 0;
  const top = trick.length > 0 ? winnerOf(trick) : undefined;
  const wins = !top || beats(card, top.card);

  if (playable(hand, sight).length === 1) return t('It is the only card that you may play.');
  if (isOnNil(own)) return t('It gives your nil its best chance.');
  if (wins && duties.partners && isOnNil(partnerOf(own))) return t('It covers your partner’s nil.');
  if (!top)
    return isMaster
      ? t('No higher card of its suit is left.')
      : t('It draws out higher cards, and keeps your best.');
  if (wins && suitOf(card) !== position.led)
    return t('You are out of the suit, so a spade can take it.');
  if (wins)
    return isMaster || trick.length === 3
      ? t('It should take the trick.')
      : t('It forces out a higher card, or wins.');
  if (isOnNil(top.seat)) return t('Stay under, and the nil is broken.');
  if (duties.partners && top.seat === partnerOf(own))
    return t('Your partner is winning: save your strength.');
  return t('Let this trick go, with the card you need least.');
}
