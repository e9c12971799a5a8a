import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LAYOUTS } from './layouts';
import { t } from './messages';

export const meta: Meta = {
  slug: 'mahjong-solitaire',
  aliases: ['mahjong'],
  name: t('Mahjong Solitaire'),
  categories: ['Board', 'Puzzle'],
  tags: {
    otherNames: ['mah-jongg', 'shanghai', 'tile match', '麻将', '麻雀'],
    subjects: ['tile'],
    kinds: ['mahjong', 'matching', 'solitaire', 'classic', 'relaxing'],
    players: 1,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#b3213a',
  shelf: 290,
  coins: true,
  description: t(
    'Match the free tiles and take the stack apart, pair by pair. Twenty-four layouts with large carved tiles, and every deal can be cleared.',
  ),
  help: [
    t(
      'Choose two tiles with the same face. A tile is free when nothing lies on it and its left or right side is open. Any flower matches any flower, and any season any season.',
    ),
    t(
      'Every deal can be cleared, but not in every order, so open up tall stacks and long rows first. Pairs of one suit in a row score more. You may shuffle three times, each for a quarter of your score.',
    ),
  ],
  controls: {
    touch: t('Tap two matching tiles.'),
    mouse: t('Click two matching tiles.'),
    keyboard: t('Arrows move between free tiles, and Enter chooses. U undoes and H hints.'),
  },
  levels: LAYOUTS.map(({ name }) => name),
  dailyLevel: 6,
  statistics: true,
  comforts: ['largePrint'],
  options: {},
  achievements,
};
