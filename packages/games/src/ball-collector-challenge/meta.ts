/** What the catalogue says about Ball Collector Challenge. */
import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels/index';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'ball-collector-challenge',
  name: t('Ball Collector Challenge'),
  categories: ['Casual', 'Puzzle'],
  tags: {
    otherNames: ['pull the pin', 'pin pull', 'how to loot'],
    subjects: ['ball', 'bomb'],
    kinds: ['physics', 'logic'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#ffb3dc',
  shelf: 1870,
  coins: true,
  fairness: { designed: true },
  description: t(
    'Pull the pins in the right order and pour every ball into the cup. Thirty glass puzzles in five worlds, with bombs, multiplying gates, keys, dyes and portals.',
  ),
  help: [
    t(
      'A pin holds up whatever lies on it. A pink ring swings its flap to the other tube, once only. Fill every cup to the mark on its gauge to win, and to the top for three stars.',
    ),
    t(
      'Grey balls count only after a coloured ball or a dye has coloured them. A red or a blue cup takes only its own colour.',
    ),
    t(
      'A bomb wrecks the balls that it meets, and the cup too. Feed it to a drain, drop it on another bomb, or use it to clear a rock.',
    ),
    t(
      'Gates double or triple the balls that pass. A key that reaches the keyhole opens the padlock. What falls into an orange portal comes out of the blue one.',
    ),
    t('Every pin that you leave in place earns a bonus.'),
  ],
  controls: {
    touch: t('Tap a pin to pull it.'),
    mouse: t('Click a pin to pull it.'),
    keyboard: t('Arrows choose a pin, and Space pulls it.'),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    balls: {
      label: t('Balls'),
      default: 'candy',
      choices: [
        { value: 'candy', label: t('Candy') },
        { value: 'marbles', label: t('Marbles'), earnedBy: 'splash-of-colour' },
        { value: 'pearls', label: t('Pearls'), earnedBy: 'demolition-crew' },
        { value: 'planets', label: t('Planets'), earnedBy: 'beam-me-down' },
      ],
    },
  },
  achievements,
};
