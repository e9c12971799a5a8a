import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'road-hopper',
  name: t('Hedgehog Parade'),
  categories: ['Arcade', 'Casual'],
  tags: {
    otherNames: ['road crossing', 'cross the road', 'hopper'],
    subjects: ['animals', 'traffic'],
    kinds: ['endless', 'hopping'],
    players: 1,
    controls: ['tap', 'swipe', 'arrow keys'],
    length: 'quick',
  },
  color: '#f29b1d',
  shelf: 340,
  coins: true,
  fairness: { retries: true },
  achievements,
  description: t(
    'Hop a mother hedgehog over endless roads, railways and rivers, and lead the lost hoglets to their nests in one long line. Don’t dawdle: there is a fox.',
  ),
  help: [
    t(
      'Hop as far as you can. Dodge the traffic, ride logs and turtles over the water, and wait when a signal is red. A fox creeps up from behind.',
    ),
    t(
      'What makes this crossing different is the parade. Hoglets that you find follow in your footsteps, so a long line needs a long gap. They catch up when you stand still.',
    ),
    t(
      'Lead them to a nest. Two together are worth four times one, and six are worth thirty-six times.',
    ),
  ],
  controls: {
    touch: t('Tap to hop forward, and swipe to hop any way.'),
    mouse: t('Click to hop forward, and drag to hop any way.'),
    keyboard: t('The arrow keys hop, and so does Space.'),
  },
  options: {
    mother: {
      label: t('Hedgehog'),
      default: 'thistle',
      choices: [
        { value: 'thistle', label: t('Thistle'), trait: t('Looks both ways') },
        {
          value: 'clover',
          label: t('Clover'),
          trait: t('Nests score more'),
          earnedBy: 'full-house',
        },
        { value: 'conker', label: t('Conker'), trait: t('A fourth life'), earnedBy: 'whiskers' },
        {
          value: 'snowdrop',
          label: t('Snowdrop'),
          trait: t('The fox is slower'),
          earnedBy: 'fell-walker',
        },
      ],
    },
  },
};
