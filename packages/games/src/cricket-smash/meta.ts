import type { Meta } from '@playloft/engine/rules';
import { athleteOption } from '../kits/cups/entrants';
import { tourLevels } from '../kits/cups/tour';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'cricket-smash',
  name: t('Two Over Smash'),
  categories: ['Sports'],
  tags: {
    otherNames: ['cricket', 'batting', 'super over', 'run chase'],
    subjects: ['cricket', 'ball'],
    kinds: ['timing', 'tournament'],
    players: 1,
    controls: ['swipe'],
    length: 'quick',
  },
  color: '#3aa63f',
  shelf: 890,
  coins: true,
  fairness: { retries: true },
  achievements,
  description: t(
    'Twelve balls, three wickets and a target. Read the pace, swing and spin, find the gap or clear the rope, and bowl your own two overs in the big matches.',
  ),
  help: [
    t(
      'Swipe as the ball reaches your bat, the way that you want it to go. A short swipe keeps it on the ground. A long one lofts it, for six or for a catch.',
    ),
    t(
      'The small map shows the field, which changes every three balls. Hit with the line: to the right when the ball is to the right of the stumps, and to the left when it is to the left.',
    ),
    t(
      'In some matches you bowl first. Pitch the ball in the ring, where the batter likes it least. Your second over is spin, and a wide costs a run.',
    ),
  ],
  controls: {
    touch: t('Swipe to bat. To bowl, slide the sight and let go.'),
    mouse: t('Drag and let go to bat. To bowl, point and click.'),
    keyboard: t(
      'Left and Right turn your aim. Space hits along the ground, and Up lofts. To bowl, the arrows aim and Space lets go.',
    ),
  },
  levels: tourLevels([
    t('Village Cup'),
    t('Monsoon Cup'),
    t('Sunset Shield'),
    t('Night Lights Trophy'),
  ]),
  options: { athlete: athleteOption({ dash: 'stumps', bea: 'sixes', sol: 'fours' }) },
};
