import { at, type Meta, range } from '@playloft/engine/rules';
import { ERRORS } from '../kits/puzzles/errors';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { t } from './messages';
import type { Options } from './state';
import { LEVEL_COUNT } from './web';

export const meta: Meta<Options> = {
  slug: 'untangle',
  name: t('Dewdrop Web'),
  categories: ['Puzzle'],
  tags: {
    otherNames: ['untangle', 'planarity', 'uncross the lines'],
    subjects: ['spider', 'nature'],
    kinds: ['relaxing', 'daily'],
    players: 1,
    controls: ['drag', 'tap'],
    length: 'quick',
  },
  color: '#1f8f88',
  shelf: 1500,
  coins: true,
  fairness: { leastMoves: 1 },
  achievements: featsNamed([t('Loose Ends'), t('Fine Silk'), t('Master Weaver')]),
  description: t(
    'The wind has tangled a little spider’s web. Move its dewdrops until no thread crosses another, and it shines in the morning sun.',
  ),
  help: [
    t(
      'Move the dewdrops until no two threads cross, and none runs through a drop. Tangled threads are pink and crinkled. Any layout that does it wins.',
    ),
    t(
      'Put a drop among the ones that it is tied to. Find a triangle to be the outside, and work inwards. In later webs, a drop on a thorn cannot move.',
    ),
    t(
      'Later levels add rules. No thread may touch the ladybird. Leave a drop on the thirsty flower. The gold thread must end up short. Run a thread over the fly to catch it.',
    ),
  ],
  controls: {
    touch: t('Drag a drop, or tap it and then its new place. Pinch to zoom.'),
    mouse: t('Drag a drop, or click it and then its new place. The wheel zooms.'),
    keyboard: t('Space takes up a drop and puts it down, and the arrow keys carry it.'),
  },
  levels: range(LEVEL_COUNT).map((level) =>
    at(
      [t('A Breeze'), t('A Gust'), t('A Gale'), t('A Storm'), t('A Tempest'), t('A Hurricane')],
      Math.floor(level / 5),
    ),
  ),
  openLevels: true,
  dailyLevel: 12,
  options: {
    errors: ERRORS,
    look: looksNamed(t('Spider'), { peach: t('Peaches'), lime: t('Sprout'), violet: t('Duchess') }),
  },
};
