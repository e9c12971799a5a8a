import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'pinball-park',
  name: t('Pinball Park'),
  categories: ['Arcade'],
  tags: {
    otherNames: ['pinball', 'flipper', 'pinball machine'],
    subjects: ['funfair', 'ball'],
    kinds: ['physics', 'high score'],
    players: 1,
    controls: ['tap', 'arrow keys'],
    length: 'quick',
  },
  color: '#e8397a',
  shelf: 410,
  coins: true,
  fairness: { retries: true, idleCanWin: true, leastMoves: 6 },
  keyCaps: ['left', 'space', 'right'],
  achievements,
  description: t(
    'Pinball in a funfair. Draw a crowd with the bumpers, send it round the roller coaster, and open six rides on two tables, with multiball and a nudge.',
  ),
  help: [
    t(
      'You have three balls, and the park closes after five minutes. Each mission opens a ride, and the third and the sixth start a multiball.',
    ),
    t(
      'The queue is this table’s own gamble. Bumpers and targets draw visitors, and a ramp takes them all for a ride. Twice the queue pays four times the fare, and three times that in a multiball, but they all go home if the ball drains.',
    ),
    t(
      'Light the three top lanes to raise the multiplier: the flippers move their lights. A nudge can save a ball, but three in a hurry are a tilt.',
    ),
  ],
  controls: {
    touch: t(
      'Tap to launch. Hold the left or the right side to flip, and tap the top of the table to nudge.',
    ),
    mouse: t(
      'Click to launch. Hold the left or the right side to flip, and click the top of the table to nudge.',
    ),
    keyboard: t('Space launches, Left and Right flip, and Up nudges.'),
  },
  options: {
    table: {
      label: t('Table'),
      default: 'funfair',
      choices: [
        { value: 'funfair', label: t('Funfair'), trait: t('Ducks and twin coasters') },
        {
          value: 'ghost',
          label: t('Ghost Train'),
          trait: t('Crossed ramps and a spinning bone'),
          earnedBy: 'multiball',
        },
      ],
    },
  },
};
