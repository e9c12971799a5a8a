import type { Meta } from '@playloft/engine/rules';
import { athleteOption, companyOption } from '../kits/cups/entrants';
import { tourLevels } from '../kits/cups/tour';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'street-football',
  name: t('Cage Five'),
  categories: ['Sports'],
  tags: {
    otherNames: ['street football', 'five a side', 'futsal', 'soccer', 'world cup'],
    subjects: ['football', 'ball'],
    kinds: ['tournament', 'team'],
    players: 2,
    controls: ['arrow keys', 'drag'],
    length: 'quick',
  },
  color: '#12a594',
  shelf: 600,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'Five a side in a cage where the ball never goes out. Pass, slide, shoot and bank it off the wall, from your own block to the World Street Cup.',
  ),
  help: [
    t(
      'You play the one with the arrow. Pass goes to the ringed team-mate, who is nearest to the way that you lean, and you take over there. Your forwards take turns to run in behind.',
    ),
    t(
      'Lean to one side as you shoot to pick a corner. On the wing, lean straight at the wall to bank a shot off it: keepers read those late.',
    ),
    t(
      'Without the ball, slide to win it, or switch to another player. A slide that misses leaves you on the ground.',
    ),
    t('A match lasts 90 seconds. If it is level, the next goal within 45 more wins.'),
  ],
  controls: {
    touch: t('Drag anywhere to run. The buttons shoot or slide, and pass or switch.'),
    mouse: t('Drag to run, and click the buttons. The keyboard is easier.'),
    keyboard: t(
      'The arrows run. Space shoots or slides, and X passes or switches. For two: WASD, Space and Q against the arrows, Enter and M.',
    ),
  },
  levels: tourLevels([t('Block Cup'), t('City Cup'), t('Coast Cup'), t('World Street Cup')]),
  options: {
    company: companyOption(),
    athlete: {
      ...athleteOption({ dash: 'tackles', bea: 'bank', sol: 'team-goal' }),
      label: t('Captain'),
    },
  },
};
