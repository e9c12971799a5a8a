import { type Meta, type Strength, strengthOption } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export type Options = {
  rivals: '1' | '2' | '3';
  skill: Strength;
  length: 'round' | 'short' | 'long';
  drawing: 'one' | 'until';
  twos: 'plain' | 'stack';
};

export const meta: Meta<Options> = {
  slug: 'crazy-eights',
  name: t('Crazy Eights'),
  categories: ['Card Games', 'Kids Games'],
  tags: {
    otherNames: ['uno', 'mau-mau', 'switch', 'last card'],
    subjects: ['cards', 'animal'],
    kinds: ['classic', 'family', 'turn-based'],
    players: 1,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#e2572b',
  shelf: 1520,
  coins: true,
  seats: { least: 2, most: 4, options: ['length', 'drawing', 'twos'] },
  description: t(
    'Match the suit or the number, and be first to empty your hand. Eights are wild, and twos, queens and aces turn the tables on up to three animal rivals.',
  ),
  help: [
    t(
      'Play a card of the same suit or rank as the top of the pile. An eight goes on anything, and you choose the next suit. If you cannot play, draw one card: you may play it at once if it fits.',
    ),
    t(
      'A two makes the next player draw two and miss a turn. A queen skips the next player. An ace reverses the order of play, which with one rival gives you another turn.',
    ),
    t(
      'Each card played scores. The winner also scores the cards left in other hands. Cleverer rivals are worth more.',
    ),
    t(
      'A match goes on until someone has scored 100 or 250: an eight that is left is worth 50, a picture 10, and any other card its number. Where twos can be passed on, answer one with another, and the next player draws for both.',
    ),
  ],
  controls: {
    touch: t('Tap a card to play it, or tap the stock to draw.'),
    mouse: t('Click a card to play it, or click the stock to draw.'),
    keyboard: t('Arrows choose a card or the stock, and Enter plays it.'),
  },
  options: {
    rivals: {
      label: t('Rivals'),
      default: '2',
      choices: [
        { value: '1', label: t('One') },
        { value: '2', label: t('Two') },
        { value: '3', label: t('Three') },
      ],
    },
    skill: strengthOption(t('Their skill')),
    length: {
      label: t('Game'),
      default: 'round',
      choices: [
        { value: 'round', label: t('One round') },
        { value: 'short', label: t('To 100') },
        { value: 'long', label: t('To 250') },
      ],
    },
    drawing: {
      label: t('When nothing fits'),
      default: 'one',
      choices: [
        { value: 'one', label: t('Draw one card') },
        { value: 'until', label: t('Draw until one does') },
      ],
    },
    twos: {
      label: t('Twos'),
      default: 'plain',
      choices: [
        { value: 'plain', label: t('Draw two') },
        { value: 'stack', label: t('Can be passed on') },
      ],
    },
  },
  achievements,
};
