import type { Meta } from '@playloft/engine/rules';
import { athleteOption } from '../kits/cups/entrants';
import { tourLevels } from '../kits/cups/tour';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'table-tennis',
  name: t('Blossom Table Tennis'),
  categories: ['Sports'],
  tags: {
    otherNames: ['table tennis', 'ping pong', 'paddle'],
    subjects: ['tennis', 'ball'],
    kinds: ['3d', 'timing', 'tournament'],
    players: 1,
    controls: ['swipe'],
    length: 'quick',
  },
  color: '#f0619b',
  shelf: 830,
  coins: true,
  fairness: { retries: true },
  achievements,
  description: t(
    'Swipe to loop, chop and hook the ball under the cherry trees. The spin shows in its trail, so read it, and outplay twenty rivals of five styles.',
  ),
  help: [
    t(
      'Swipe up just after the ball bounces on your side. Its slant aims the ball, a longer swipe is faster, and a curved one bends it. Fast strokes need good timing.',
    ),
    t(
      'Swipe down to chop. A blue trail is back spin: lift it gently or chop it back, since a hard drive goes into the net. An orange trail is fast top spin, and a chop pops it up.',
    ),
    t(
      'A ball that sits up high can be smashed. A game goes to 11, by two clear, with two serves each.',
    ),
  ],
  controls: {
    touch: t('Swipe up to drive, and down to chop.'),
    mouse: t('Drag up and let go to drive, or down to chop.'),
    keyboard: t(
      'Hold Left or Right to aim. Space plays safe, Up drives hard and Down chops. Shift adds side spin.',
    ),
  },
  levels: tourLevels([t('Cherry Cup'), t('Bamboo Cup'), t('Maple Cup'), t('Lantern Festival')]),
  options: { athlete: athleteOption({ dash: 'rally', bea: 'smashes', sol: 'banana' }) },
};
