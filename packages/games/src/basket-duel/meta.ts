import type { Meta } from '@playloft/engine/rules';
import { athleteOption, companyOption } from '../kits/cups/entrants';
import { tourLevels } from '../kits/cups/tour';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'basket-duel',
  name: t('Rooftop Hoops'),
  categories: ['Sports'],
  tags: {
    otherNames: ['basketball', 'streetball', 'one on one', 'dunk'],
    subjects: ['basketball', 'ball'],
    kinds: ['tournament', 'timing'],
    players: 2,
    controls: ['arrow keys', 'drag'],
    length: 'quick',
  },
  color: '#f0682a',
  shelf: 760,
  coins: true,
  fairness: { retries: true, steered: true },
  keyCaps: ['left', 'right', 'space'],
  achievements,
  description: t(
    'One against one on a single hoop, high above the city. Spin past, pull up or dunk, then steal it back. First to eleven takes the roof.',
  ),
  help: [
    t(
      'Hold Shoot to jump, and let go at the top. Near the hoop it is a dunk. A basket is worth one, or two from behind the line. Three in a row set you on fire, and steady your aim.',
    ),
    t(
      'A defender in your way slows you down, so spin past her, or spin back to make room for a shot.',
    ),
    t(
      'In defence, jump to block. Reach when her dribble is at the floor to steal, but a miss leaves you stumbling.',
    ),
    t(
      'There is only one hoop, so when you win the ball, take it behind the line first. You have 12 seconds to shoot. The game goes to 11, or to whoever leads after two and a half minutes.',
    ),
  ],
  controls: {
    touch: t('Drag left or right to run. The buttons shoot or jump, and spin or steal.'),
    mouse: t('Drag to run, and click the buttons. The keyboard is easier.'),
    keyboard: t(
      'Left and Right run. Space shoots or jumps, and X spins or steals. For two: A, D, Space and Q against the arrows, Enter and M.',
    ),
  },
  levels: tourLevels([
    t('Morning Run'),
    t('Heatwave Cup'),
    t('Sunset Classic'),
    t('Midnight Crown'),
  ]),
  options: {
    company: companyOption(),
    athlete: athleteOption({ dash: 'steals', bea: 'dunks', sol: 'swishes' }),
  },
};
