import { at, type Meta, range } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { LEVEL_COUNT } from './heap';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'tile-trio',
  name: t('Biscuit Trio'),
  categories: ['Puzzle', 'Casual'],
  tags: {
    otherNames: ['tile trio', 'triple tile', 'tile match'],
    subjects: ['biscuits', 'baking'],
    kinds: ['matching', 'relaxing', 'daily'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#d9783a',
  shelf: 630,
  coins: true,
  achievements: featsNamed([t('Clean Plate'), t('Room to Spare'), t('Takes the Biscuit')]),
  description: t(
    'Take iced biscuits from a layered heap into a tray of seven, where three alike are packed away. Every heap can be cleared.',
  ),
  help: [
    t(
      'Take any biscuit that has none on top of it. Three alike leave the tray, and a tray of seven ends the try.',
    ),
    t(
      'Dig where the heap is deepest, and look at what peeps out from below. Threes in quick succession score more, and a tray that never holds six earns three stars.',
    ),
    t(
      'Later levels add rules. Plain biscuits turn over once they are uncovered. Hot biscuits cool as you take others. Take the key to open the padlocks. The mouse keeps a place until you pack five threes.',
    ),
  ],
  controls: {
    touch: t('Tap a biscuit.'),
    mouse: t('Click a biscuit.'),
    keyboard: t('The arrow keys choose, and Space takes.'),
  },
  levels: range(LEVEL_COUNT).map((level) =>
    at(
      [t('Elevenses'), t('Tea Time'), t('Bake Sale'), t('Birthday'), t('Banquet')],
      Math.floor(level / 5),
    ),
  ),
  openLevels: true,
  dailyLevel: 14,
  options: {
    look: looksNamed(t('Icing'), {
      vanilla: t('Vanilla'),
      rose: t('Rose'),
      pistachio: t('Pistachio'),
    }),
  },
};
