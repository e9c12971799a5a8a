import { type Meta, range } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { t } from './messages';
import { pictureAt } from './pictures';
import { LEVEL_COUNT } from './sidings';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'arrow-escape',
  name: t('Toy Train Tangle'),
  categories: ['Puzzle', 'Casual'],
  tags: {
    otherNames: ['arrow escape', 'arrows puzzle', 'arrow out'],
    subjects: ['trains', 'toys'],
    kinds: ['relaxing', 'daily'],
    players: 1,
    controls: ['tap'],
    length: 'quick',
  },
  color: '#e8842a',
  shelf: 1110,
  coins: true,
  achievements: featsNamed([t('All Clear'), t('On Time'), t('Station Master')]),
  description: t(
    'Winding toy trains are packed into a picture on the nursery floor. Send each off along its arrow, in an order in which none runs into another.',
  ),
  help: [
    t(
      'A train leaves straight ahead, the way that its arrow points, and its carriages follow. If anything stands on that line, it bumps, and three bumps end the try.',
    ),
    t(
      'Press and hold a train to see its line, and slide off it to think again. No order can leave you stuck.',
    ),
    t(
      'Later, a bend turns a line to one side, and a tunnel carries it on from the other mouth with the same mark.',
    ),
    t(
      'Later levels add rules. A red signal counts the trains that must go first. Send off the key to open the padlock.',
    ),
  ],
  controls: {
    touch: t('Tap a train to send it.'),
    mouse: t('Click a train to send it.'),
    keyboard: t('The arrow keys choose a train, and Space sends it.'),
  },
  levels: range(LEVEL_COUNT).map((level) => pictureAt(level + 1).name),
  openLevels: true,
  dailyLevel: 18,
  options: { look: looksNamed(t('Rug'), { cream: t('Cream'), sky: t('Sky'), mint: t('Mint') }) },
};
