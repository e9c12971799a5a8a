import { at, type Meta, range } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { t } from './messages';
import { LEVEL_COUNT } from './park';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'unblock',
  name: t('Sundae Driver'),
  categories: ['Puzzle'],
  tags: {
    otherNames: ['unblock', 'traffic jam', 'sliding blocks'],
    subjects: ['traffic', 'ice cream'],
    kinds: ['sliding', 'daily'],
    players: 1,
    controls: ['drag', 'tap'],
    length: 'quick',
  },
  color: '#f070a0',
  shelf: 880,
  coins: true,
  achievements: featsNamed([t('Out of a Jam'), t('Not a Drip'), t('Mister Whippet')]),
  description: t(
    'Slide the cars of a seaside car park out of the way, and get the ice-cream van to the beach before it melts. Par is the proved fewest moves.',
  ),
  help: [
    t(
      'Each vehicle slides forwards and back along its own lane, and cones stay put. Get the van to the gap on the right.',
    ),
    t(
      'A slide of any length is one move. Par is the fewest that can do it, and earns three stars. A level is a new jam each time, and the puzzle of the day is under Levels.',
    ),
    t(
      'Later levels add rules. Cones stay put. Park on the round pad to lift the barrier. The car with the arrow goes only that way. The car with the fuel can moves only once.',
    ),
  ],
  controls: {
    touch: t('Drag a vehicle, or tap it and then a square.'),
    mouse: t('Drag a vehicle, or click it and then a square.'),
    keyboard: t('Space takes hold of a vehicle and lets go, and the arrow keys slide it.'),
  },
  levels: range(LEVEL_COUNT).map((level) =>
    at(
      [t('Quiet Monday'), t('Market Day'), t('Road Works'), t('Bank Holiday'), t('Heatwave')],
      Math.floor(level / 5),
    ),
  ),
  openLevels: true,
  dailyLevel: 16,
  options: {
    look: looksNamed(t('Van'), { strawberry: t('Strawberry'), mint: t('Mint'), lemon: t('Lemon') }),
  },
};
