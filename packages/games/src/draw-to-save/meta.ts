import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVELS } from './levels';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'draw-to-save',
  name: t('Crayon Rescue'),
  categories: ['Puzzle', 'Art&Design'],
  tags: {
    otherNames: ['draw to save', 'save the cat', 'draw a line'],
    subjects: ['animals', 'cat'],
    kinds: ['physics', 'drawing'],
    players: 1,
    controls: ['drag'],
    length: 'quick',
  },
  color: '#f2a31f',
  shelf: 590,
  coins: true,
  fairness: { designed: true, retries: true },
  achievements,
  description: t(
    'Draw one crayon line, and watch it turn solid. It must shield Biscuit the kitten from bees, rain, rocks and spilt ink through the 24 pages and 16 stories of a sketchbook.',
  ),
  help: [
    t(
      'Draw one line. When you let go it becomes solid and falls, and so do the kittens and the rocks. Keep every kitten from harm for seven seconds.',
    ),
    t(
      'The drawing pins are this sketchbook’s own trick. A line drawn through one pin swings from it, and a line through two is held fast in the air.',
    ),
    t(
      'A story has several pages, and each heart lets you draw one again. Crayon will not take on butter, fans blow, balloons rise, and ink floods up to its mark.',
    ),
    t('The less crayon you use, the more stars you earn. A hint traces one line that works.'),
  ],
  controls: {
    touch: t('Draw with a finger, and lift it to finish.'),
    mouse: t('Draw with the button held, and release it to finish.'),
    keyboard: t(
      'The arrows move the crayon. Space starts the line and ends it, and Backspace rubs it out.',
    ),
  },
  levels: LEVELS.map(({ name }) => name),
  options: {
    crayon: {
      label: t('Crayon'),
      default: 'blue',
      choices: [
        { value: 'blue', label: t('Sky Blue'), trait: t('An old favourite') },
        { value: 'red', label: t('Brick Red'), trait: t('Twice as heavy'), earnedBy: 'thrifty' },
        { value: 'gold', label: t('Gold'), trait: t('Lasts longer'), earnedBy: 'hanging' },
      ],
    },
  },
};
