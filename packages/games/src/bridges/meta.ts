import type { Meta } from '@playloft/engine/rules';
import type { Options } from '../kits/logic/logic';
import { HOW_IT_IS_SCORED, levelNameOf } from '../kits/logic/meta';
import { ERRORS } from '../kits/puzzles/errors';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { t } from './messages';
import { LEVELS } from './rules';

export const meta: Meta<Options> = {
  slug: 'bridges',
  name: t('Puffin Bridges'),
  categories: ['Puzzle'],
  tags: {
    otherNames: ['bridges', 'hashi', 'island puzzle'],
    subjects: ['island', 'sea', 'numbers'],
    kinds: ['logic', 'daily'],
    players: 1,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#1f9ec8',
  shelf: 1430,
  coins: true,
  achievements: featsNamed([t('Dry Feet'), t('Measure Twice'), t('Chief Engineer')]),
  description: t(
    'Join a puffin’s numbered islands into one network of rope bridges, with none crossing. A classic logic puzzle, with a new one each day.',
  ),
  help: [
    t(
      'Each island has as many bridges as its number. Bridges run straight across or down, one or two abreast, and never cross. In the end every island can be reached from every other.',
    ),
    t(
      'A buoy is your note that a strait stays open. Stone bridges and rocks are given, and an island in the mist may have any number.',
    ),
    HOW_IT_IS_SCORED,
    t(
      'Later levels add rules. A bridge must pass over each pillar. A lighthouse is joined to every island in sight. A castle has only double bridges.',
    ),
  ],
  controls: {
    touch: t('Tap the water between two islands: one bridge, two, a buoy, and then nothing.'),
    mouse: t('Click the water between two islands: one bridge, two, a buoy, and then nothing.'),
    keyboard: t('The arrow keys move between straits, and Space builds.'),
  },
  levels: LEVELS.map(levelNameOf),
  openLevels: true,
  dailyLevel: 11,
  options: {
    errors: ERRORS,
    look: looksNamed(t('Waters'), {
      summer: t('Summer isles'),
      heather: t('Heather isles'),
      ice: t('Ice floes'),
    }),
  },
};
