import { at, type Meta, range } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { LEVEL_COUNT } from './garden';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'laser-mirrors',
  name: t('Moonflower Beams'),
  categories: ['Puzzle'],
  tags: {
    otherNames: ['laser mirrors', 'laser puzzle', 'light and mirrors'],
    subjects: ['light', 'flowers', 'colours'],
    kinds: ['logic', 'daily'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#4a3ac0',
  shelf: 1460,
  coins: true,
  fairness: { leastMoves: 1 },
  achievements: featsNamed([t('First Light'), t('Clear Reflection'), t('Prismatic')]),
  description: t(
    'Stand mirrors in a night garden to lead coloured beams through every moonflower. Splitters share the light, filters sift it, and crossing beams mix.',
  ),
  help: [
    t(
      'Place your few mirrors so that each flower is lit in its own colour, and no other. Light passes through flowers, and stops at rocks and lamps.',
    ),
    t(
      'A glass splitter both passes and reflects. A filter lets only its colour through. Where beams meet they mix: red and green make yellow, green and blue cyan, red and blue magenta, and all three white.',
    ),
    t(
      'The marks under a flower or on a lamp tell its colours too: a triangle for red, a square for green and a dot for blue.',
    ),
  ],
  controls: {
    touch: t('Tap a square for a mirror, again to turn it, and again to take it back.'),
    mouse: t('Click a square for a mirror, again to turn it, and again to take it back.'),
    keyboard: t('The arrow keys move, and Space sets or turns a mirror.'),
  },
  levels: range(LEVEL_COUNT).map((level) =>
    at(
      [t('Dusk'), t('Split Light'), t('Two Lamps'), t('Stained Glass'), t('Midnight')],
      Math.floor((level + 1) / 5),
    ),
  ),
  openLevels: true,
  dailyLevel: 15,
  options: { look: looksNamed(t('Moth'), { luna: t('Luna'), rosy: t('Rosy'), tiger: t('Tiger') }) },
};
