import { at, type Meta, range } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { DOUBLES_FROM, LEVEL_COUNT, ONE_WAY_FROM, pictureAt } from './figure';
import { t } from './messages';
import { PICTURES } from './pictures';
import type { Options } from './state';

const CLASSES_FROM = [1, ONE_WAY_FROM, DOUBLES_FROM, 22, 30];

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
    t(
      'Every other level is a picture, which fills with colour as you skate round its parts. The rest are new patterns each time.',
    ),
  ],
  controls: {
    touch: t('Drag from post to post, or tap them in turn.'),
    mouse: t('Drag from post to post, or click them in turn.'),
    keyboard: t('The arrow keys move between posts, and Space skates there.'),
  },
  levels: range(LEVEL_COUNT).map((index) => {
    const picture = pictureAt(index + 1);
    if (picture !== undefined) return at(PICTURES, picture)[0];
    return at(
      [t('Beginners'), t('One Way'), t('Doubles'), t('Short Programme'), t('Free Skate')],
      CLASSES_FROM.findLastIndex((first) => first <= index + 1),
    );
  }),
  openLevels: true,
  dailyLevel: 24,
  options: {
    look: looksNamed(t('Scarf'), { red: t('Holly'), green: t('Ivy'), gold: t('Champion’s') }),
  },
};
