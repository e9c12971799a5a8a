import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export const meta: Meta = {
  slug: 'blackjack-21',
  aliases: ['blackjack'],
  name: t('Blackjack 21'),
  categories: ['Casino'],
  tags: {
    otherNames: ['pontoon', 'twenty-one', 'vingt-et-un'],
    subjects: ['cards'],
    kinds: ['classic', 'turn-based'],
    players: 1,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#8f1d3a',
  shelf: 1890,
  coins: false,
  description: t(
    'Twenty hands of blackjack for points, with no stakes. Hit, stand, double, split or surrender, while a coach teaches you the soundest play for every hand.',
  ),
  help: [
    t(
      'Get closer to 21 than the dealer without going over. Picture cards count 10, and an ace 1 or 11. The dealer checks for blackjack first, draws to 16 and stands on every 17. There are six decks.',
    ),
    t(
      'Double on your first two cards to take exactly one more and count the hand twice. Split a pair, up to three times. Split aces get one card each.',
    ),
    t(
      'Surrender your first two cards to lose only 25 points. When the dealer shows an ace you may insure: that gains 50 if the dealer has blackjack, and costs 25 if not.',
    ),
    t(
      'A round starts at 50 points. Each hand won adds 50 and each hand lost takes 50 away; a blackjack adds 75. A round played just as the coach would earns 50 more, and a green bar in the record.',
    ),
  ],
  controls: {
    touch: t('Tap Hit, Stand, Double, Split or Surrender.'),
    mouse: t('Click Hit, Stand, Double, Split or Surrender.'),
    keyboard: t(
      'Keys 1 to 5 press the buttons from the left, or use the arrows and Enter. H asks the coach.',
    ),
  },
  options: {},
  achievements,
};
