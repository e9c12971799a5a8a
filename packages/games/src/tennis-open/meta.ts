import type { Meta } from '@playloft/engine/rules';
import { athleteOption, companyOption } from '../kits/cups/entrants';
import { tourLevels } from '../kits/cups/tour';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'tennis-open',
  name: t('Seaside Open'),
  categories: ['Sports'],
  tags: {
    otherNames: ['tennis', 'lawn tennis', 'racket'],
    subjects: ['tennis', 'ball'],
    kinds: ['tournament', 'timing'],
    players: 2,
    controls: ['arrow keys', 'drag'],
    length: 'quick',
  },
  color: '#1f8fd6',
  shelf: 850,
  coins: true,
  fairness: { retries: true, steered: true },
  keyCaps: ['left', 'right', 'space'],
  achievements,
  description: t(
    'Serve, drive, slice and lob your way through four cups on hard court, clay and grass. Get to the ball early, and your shot winds up while you aim it.',
  ),
  help: [
    t(
      'Run to the ring where the ball will pass, and you swing by yourself. In the ring your feet are set: the shot winds up, and the stick aims it. The sooner you get there, the harder and truer you hit.',
    ),
    t(
      'Press Slice to drop the ball short, or Lob to send it over a rival at the net. Go to the net yourself to volley, and to smash what comes high.',
    ),
    t(
      'To serve, press once to toss, and again at the top of the toss. Clay is slow and slippery, and grass is fast and low.',
    ),
    t(
      'Points go 15, 30, 40 and game, by two clear. A short match goes to two games. A set goes to six, with a tie-break.',
    ),
  ],
  controls: {
    touch: t('Drag anywhere to run and aim. The buttons serve, lob and slice.'),
    mouse: t('Drag to run and aim, and click the buttons. The keyboard is easier.'),
    keyboard: t(
      'The arrows run and aim. Space serves and lobs, and X slices. For two: WASD, Space and Q against the arrows, Enter and M.',
    ),
  },
  levels: tourLevels([
    t('Promenade Cup'),
    t('Red Clay Cup'),
    t('Green Lawn Cup'),
    t('Floodlight Finals'),
  ]),
  options: {
    length: {
      label: t('Match'),
      default: 'short',
      choices: [
        { value: 'short', label: t('Two games') },
        { value: 'set', label: t('A full set') },
      ],
    },
    company: companyOption(),
    athlete: athleteOption({ dash: 'rally', bea: 'aces', sol: 'lob' }),
  },
};
