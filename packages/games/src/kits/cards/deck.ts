/** A card is a number. Its face is that number modulo 52, so a game may hold several decks. */
import { at, range, type Rng } from '@playloft/engine/rules';
import { t } from '../messages';

export type Card = number;

export const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;
export const DECK_SIZE = 52;
export const ACE = 1;
export const JACK = 11;
export const QUEEN = 12;
export const KING = 13;

const RANK_MARKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
export const SUIT_NAMES = [
  t('clubs', { context: 'cards' }),
  t('diamonds', { context: 'cards' }),
  t('hearts', { context: 'cards' }),
  t('spades', { context: 'cards' }),
];
const RANK_NAMES = [
  t('Ace', { context: 'cards' }),
  ...RANK_MARKS.slice(1, 10),
  t('Jack', { context: 'cards' }),
  t('Queen', { context: 'cards' }),
  t('King', { context: 'cards' }),
];

export const rankOf = (card: Card): number => Math.floor((card % DECK_SIZE) / 4) + 1;
export const suitOf = (card: Card): number => card % 4;
export const isRed = (card: Card): boolean => suitOf(card) === 1 || suitOf(card) === 2;
export const markOf = (card: Card): string => at(RANK_MARKS, rankOf(card) - 1);

export function cardOf(rank: number, suit: number, deck = 0): Card {
  return deck * DECK_SIZE + (rank - 1) * 4 + suit;
}

export function nameOf(card: Card): string {
  return t('{rank} of {suit}', {
    rank: at(RANK_NAMES, rankOf(card) - 1),
    suit: at(SUIT_NAMES, suitOf(card)),
  });
}

/** From the usual shorthand, such as `AS TD 7H`. */
export function cardsOf(shorthand: string): Card[] {
  return shorthand
    .split(' ')
    .map((code) => cardOf('A23456789TJQK'.indexOf(at(code, 0)) + 1, 'CDHS'.indexOf(at(code, 1))));
}

export function shuffledDeck(rng: Rng, decks = 1): Card[] {
  return rng.shuffled(range(decks * DECK_SIZE));
}

export const [CLUBS, DIAMONDS, HEARTS, SPADES] = [0, 1, 2, 3];

/** Its rank where aces are high. */
export const powerOf = (card: Card): number => (rankOf(card) === ACE ? 14 : rankOf(card));

export const inOrder = (cards: readonly Card[]): Card[] => [...cards].sort((a, b) => a - b);
