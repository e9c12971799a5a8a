import { type Meta, range } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { LEVEL_COUNT } from './levels';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'nuts-and-bolts',
  name: t('Woodpecker Works'),
  categories: ['Puzzle'],
  tags: {
    otherNames: ['nuts and bolts', 'screw puzzle', 'unscrew'],
    subjects: ['animals', 'tools'],
    kinds: ['logic', 'daily'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#d9702b',
  shelf: 1160,
  coins: true,
  achievements: featsNamed([t('Open House'), t('Not a Screw Loose'), t('Master Joiner')]),
  description: t(
    'Someone has bolted Tock the woodpecker’s door shut. Move the screws from hole to hole until every plate has swung loose and fallen.',
  ),
  help: [
    t(
      'Move a screw to any empty hole that no plate covers. A plate with one screw left swings down, and with none it falls. Clear them all.',
    ),
    t(
      'Empty holes are scarce, and a hanging plate hides the holes and the screws under it. When you pick a screw up, a shadow shows where each plate will swing.',
    ),
    t('Later doors have elbows and triangles, which hang askew and cover more.'),
    t('Par is one move for each screw. If no hole is left, undo.'),
  ],
  controls: {
    touch: t('Tap a screw, and then an empty hole.'),
    mouse: t('Click a screw, and then an empty hole.'),
    keyboard: t('The arrow keys move, and Space chooses a screw or a hole.'),
  },
  levels: range(LEVEL_COUNT).map((index) => t('Door {number}', { number: index + 1 })),
  openLevels: true,
  dailyLevel: 18,
  options: {
    look: looksNamed(t('Woodpecker'), {
      spotted: t('Tock'),
      green: t('Yaffle'),
      golden: t('Flicker'),
    }),
  },
};
