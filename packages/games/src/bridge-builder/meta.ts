import { at, type Meta } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { t } from './messages';
import { SITES } from './sites';
import type { Options } from './state';

const RIVERS = [
  t('Minnow Brook'),
  t('Otter Run'),
  t('Maple Gorge'),
  t('Thunder Falls'),
  t('Ice Narrows'),
  t('Heron Delta'),
  t('Cloud Canyon'),
  t('Roller Rapids'),
  t('Rumble Rift'),
];

export const meta: Meta<Options> = {
  slug: 'bridge-builder',
  name: t('Beaver Bridges'),
  categories: ['Puzzle', 'Art&Design'],
  tags: {
    otherNames: ['bridge builder', 'bridge construction', 'engineering'],
    subjects: ['bridge', 'river'],
    kinds: ['physics', 'building'],
    players: 1,
    controls: ['drag'],
    length: 'medium',
  },
  color: '#2f9ec9',
  shelf: 980,
  coins: true,
  fairness: { designed: true },
  achievements: featsNamed([t('Open to Traffic'), t('Not a Twig Wasted'), t('Chief Engineer')]),
  description: t(
    'Span fifty-four rivers with wood, steel and cable, on a budget, and send the traffic over. After a collapse, every beam remembers how hard it was pressed.',
  ),
  help: [
    t(
      'Drag between dots to lay a beam. Beams join only at their ends, and hold on to the red anchors. Traffic needs a road from bank to bank. A long drag of road lays several pieces.',
    ),
    t(
      'Joints turn freely, so build in triangles. A deep frame bears more than a flat one, a long beam buckles sooner, and a cable only pulls.',
    ),
    t(
      'In a test, a beam goes from green to red as it strains. It keeps that mark afterwards, so you can see what to strengthen and what to leave out.',
    ),
    t('Each tenth of the budget that you save earns a star. A river allows 40 tests.'),
  ],
  controls: {
    touch: t('Drag from dot to dot. With the rubber, tap a beam to take it away.'),
    mouse: t('Drag from dot to dot. A right click takes a beam away.'),
    keyboard: t('The arrows move between dots and tools. Space picks each end of a beam.'),
  },
  levels: SITES.map((_, index) =>
    t('{river} {number}', { river: at(RIVERS, Math.floor(index / 6)), number: (index % 6) + 1 }),
  ),
  options: {
    hat: looksNamed(t('Hard hat'), {
      yellow: t('Apprentice'),
      blue: t('Surveyor'),
      white: t('Chief'),
    }),
  },
};
