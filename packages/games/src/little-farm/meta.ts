import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';

export const meta: Meta = {
  slug: 'little-farm',
  name: t('Goodnight Farm'),
  categories: ['Casual', 'Kids Games'],
  tags: {
    otherNames: ['little farm', 'farming', 'harvest'],
    subjects: ['farm', 'animal', 'food'],
    kinds: ['farming', 'turn-based'],
    players: 1,
    controls: ['tap'],
    length: 'long',
  },
  color: '#e0a52e',
  shelf: 910,
  coins: false,
  keepsWorld: true,
  achievements,
  description: t(
    'Sow, feed the animals, fill your neighbours’ orders, and go to bed. Nothing here runs on a timer: tomorrow comes when you say goodnight.',
  ),
  help: [
    t(
      'Pick a seed and tap bare earth to sow it. Sowing, feeding an animal and filling a workshop each take one of the day’s chores. Harvesting is free. Say goodnight, and everything grows by a day.',
    ),
    t(
      'A crop gives two in its season, and one out of it. A sun on a seed marks those in season. Earth that last grew something else gives one more, so change your crops round.',
    ),
    t(
      'Each season of six days has a sum to earn, which raises you a rank. Each rank brings a new seed, animal or workshop, or more chores. If the season ends first, you keep your coins and your barn, and the count begins again.',
    ),
    t(
      'The barn’s market buys ten of each thing in a season. Orders pay twice as much, and one that is not filled in eight days makes way for another.',
    ),
    t('Nothing withers, and no animal goes hungry, however long you are away.'),
  ],
  controls: {
    touch: t('Tap, or slide a finger across the plots.'),
    mouse: t('Click, or drag across the plots.'),
    keyboard: t('The arrows move round the farm, and Space does what is to be done there.'),
  },
  options: {},
};
