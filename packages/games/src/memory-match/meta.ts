import type { Meta } from '@playloft/engine/rules';
import { LEVELS } from './levels';

export type Options = { players: 'one' | 'two' };

export const meta: Meta<Options> = {
  slug: 'memory-match',
  name: 'Memory Match',
  categories: ['Kids Games'],
  color: '#2fbfae',
  shelf: 390,
  coins: true,
  description:
    'Turn over the picnic cards and find the friends that belong together. Twenty growing grids, with sets of three and a cheeky breeze. Play alone or take turns.',
  help: [
    'Turn over two cards. If they match, they are yours. If not, remember where they were. Matches in a row score more, and there is no way to lose.',
    'Later levels ask for three of a kind. On breezy levels two cards change places after every third miss, so watch them go. With two players, a match earns another turn.',
  ],
  controls: {
    touch: 'Tap a card.',
    mouse: 'Click a card.',
    keyboard: 'Arrows choose a card, and Enter turns it.',
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    players: {
      label: 'Players',
      default: 'one',
      choices: [
        { value: 'one', label: 'One' },
        { value: 'two', label: 'Two', local: true },
      ],
    },
  },
};
