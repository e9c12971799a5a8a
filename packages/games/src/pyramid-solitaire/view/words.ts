/** What the tomb tells the player. */
import { at } from '@playloft/engine/rules';
import type { Summary } from '@playloft/engine/stage';
import { type Card, KING, rankOf } from '../../kits/cards/deck';
import { isCovered, isLeft } from '../../kits/stacks/stack';
import { placesAt, siteOf } from '../levels';
import { t } from '../messages';
import type { State } from '../rules';
import { type Move, movesIn } from '../tomb';

const STARRED_CHAIN = 4;
const FINDS = [
  t('The river jar'),
  t('The winged scarab'),
  t('The key of life'),
  t('The watchful eye'),
  t('The golden mask'),
];
const NEWS = [
  t('Take two cards that make 13'),
  t('Free a scarab for 100 points'),
  t('Cards in sand turn up once uncovered'),
  t('A cobra pairs only within the pyramid'),
  t('Only two passes through the stock'),
];

export const newsOf = (level: number): string => at(NEWS, siteOf(level));

export function isBuried({ level, cards, left }: State, card: Card): boolean {
  return cards.includes(card) && isCovered(placesAt(level), left, cards.indexOf(card));
}

export function whyNot(state: State, one: Card, other: Card): string {
  const total = rankOf(one) + rankOf(other);
  if (isBuried(state, one) || isBuried(state, other)) return t('That card is covered');
  return total === KING
    ? t('A cobra pairs only within the pyramid')
    : t('That makes {total}, not 13', { total });
}

export function lessonFor({ cards }: Move): string {
  if (cards.length === 0) return t('No pair? Draw the next card');
  if (cards.length === 1) return t('A king is 13 by itself');
  return t('Take two cards that make 13');
}

export function reasonFor(state: State, { cards }: Move, isSure: boolean): string {
  if (!isSure) return t('No way to win was found from here. Undo, or play on for points.');
  if (cards.length === 1) return t('A king is 13 by itself.');
  const [one = 0, other = 0] = cards.map(rankOf);
  if (cards.length === 2)
    return t('{one} + {other} = 13, and the tomb can still be cleared.', { one, other });
  return movesIn(state).some((move) => move.cards.length > 0)
    ? t('Draw: save those cards for better partners.')
    : t('Nothing makes 13, so draw.');
}

export function summaryOf({ level, left, cards, longestChain, turnsLeft }: State): Summary {
  const chain = [t('Longest chain'), String(longestChain)] as const;
  if (left !== 0) {
    const remaining = cards.filter((_card, place) => isLeft(left, place)).length;
    return {
      title: t('The torches are out'),
      stars: 0,
      facts: [[t('Cards left'), String(remaining)], chain],
    };
  }
  return {
    title: at(FINDS, siteOf(level)),
    stars: 1 + Number(longestChain >= STARRED_CHAIN) + Number(turnsLeft > 0),
    facts: [chain, [t('Torches spared'), String(turnsLeft)]],
  };
}
