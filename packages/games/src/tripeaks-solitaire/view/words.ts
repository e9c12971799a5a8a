/** What the trail tells the player. */
import { at } from '@playloft/engine/rules';
import type { Summary } from '@playloft/engine/stage';
import { listed } from '@playloft/engine/words';
import { nameOf } from '../../kits/cards/deck';
import { isCovered, isLeft } from '../../kits/stacks/stack';
import { landOf, placesAt, type Special } from '../levels';
import { t } from '../messages';
import type { State } from '../rules';
import { after, cardAt, isFrozen, isLocked, type Move, playable } from '../trail';
import { specialAt } from './scene';

const STARRED = { spare: 5, streak: 6 };
const NEWS = [
  t('Play a card one higher or one lower'),
  t('A gem is worth 100 points'),
  t('A rucksack adds two cards to the stock'),
  t('A star goes on anything. Save it for a streak'),
  t('Play the key to open the locks'),
  t('Ice thaws during a streak of two'),
  t('An arrow climbs one rank at each draw'),
  t('A blast takes every open card with it'),
];
const SPECIAL_NAMES: Record<Special, string> = {
  gem: t('gem'),
  pack: t('rucksack'),
  wild: t('Wild star'),
  key: t('key'),
  lock: t('lock'),
  ice: t('ice'),
  climber: t('climbing'),
  blast: t('blast'),
};

export const newsOf = (level: number): string => at(NEWS, landOf(level));

export function labelOf(state: State, place: number): string {
  const special = specialAt(state, place);
  return listed(
    special !== 'wild' && nameOf(cardAt(state, place)),
    special && SPECIAL_NAMES[special],
  );
}

export function whyNot(state: State, place: number): string {
  if (isCovered(placesAt(state.level), state.left, place)) return t('That card is covered');
  if (isLocked(state, place)) return t('Play the key first');
  return isFrozen(state, place)
    ? t('Ice needs a streak of two')
    : t('It must be one higher or one lower');
}

export function reasonFor(state: State, move: Move, isSure: boolean): string {
  if (!isSure) return t('No way to clear it was found from here. Play on for points.');
  if ('draw' in move)
    return playable(state).length > 0
      ? t('Draw: those cards will be needed later.')
      : t('Nothing fits, so draw.');
  return playable(after(state, move)).length > 0
    ? t('It fits, and the streak can go on from it.')
    : t('It fits, and the layout can still be cleared.');
}

export function summaryOf({ left, cards, stock, drawn, longestStreak }: State): Summary {
  const streak = [t('Longest streak'), String(longestStreak)] as const;
  if (left !== 0) {
    const remaining = cards.filter((_card, place) => isLeft(left, place)).length;
    return {
      title: t('Out of cards'),
      stars: 0,
      facts: [[t('Cards left'), String(remaining)], streak],
    };
  }
  return {
    title: t('Cleared!'),
    stars: 1 + Number(stock - drawn >= STARRED.spare) + Number(longestStreak >= STARRED.streak),
    facts: [streak, [t('Cards to spare'), String(stock - drawn)]],
  };
}
