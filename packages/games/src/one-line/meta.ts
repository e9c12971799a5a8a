import { at, type Meta, range } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { LEVEL_COUNT } from './figure';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'one-line',
  name: t('Figure Skater'),
  categories: ['Puzzle'],
  tags: {
    otherNames: ['one line', 'one stroke', 'single line drawing'],
    subjects: ['penguin', 'ice', 'winter'],
    kinds: ['line drawing', 'logic', 'daily'],
    players: 1,
    controls: ['drag', 'tap'],
    length: 'quick',
  },
  color: '#4fa8e8',
  shelf: 1450,
  coins: true,
  achievements: featsNamed([t('First Figure'), t('Perfect Six'), t('Ice Champion')]),
  description: t(
    'Guide a penguin round every line of a figure on the ice, without lifting a skate or going over one twice. Later figures have one-way and double lines.',
  ),
  help: [
    t(
      'Choose where to start, and skate each line once. You may pass a post as often as you like. An arrow is one-way, and a double line is skated twice.',
    ),
    t(
      'Count the lines at each post. If two posts have an odd number, the stroke must start at one and end at the other. Each fresh start costs a little.',
    ),
  ],
  controls: {
    touch: t('Drag from post to post, or tap them in turn.'),
    mouse: t('Drag from post to post, or click them in turn.'),
    keyboard: t('The arrow keys move between posts, and Space skates there.'),
  },
  levels: range(LEVEL_COUNT).map((level) =>
    at(
      [t('Beginners'), t('One Way'), t('Doubles'), t('Short Programme'), t('Free Skate')],
      Math.floor(level / 5),
    ),
  ),
  openLevels: true,
  dailyLevel: 17,
  options: {
    look: looksNamed(t('Scarf'), { red: t('Holly'), green: t('Ivy'), gold: t('Champion’s') }),
  },
};
