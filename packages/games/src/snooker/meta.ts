import type { Meta } from '@playloft/engine/rules';
import { companyOption } from '../kits/cups/entrants';
import { tourLevels } from '../kits/cups/tour';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'snooker',
  name: t('Velvet Snooker'),
  categories: ['Sports'],
  tags: {
    otherNames: ['snooker', 'six reds', '147', 'cue sports'],
    subjects: ['pool', 'ball'],
    kinds: ['physics', 'aiming', 'turn-based'],
    players: 2,
    controls: ['drag'],
    length: 'medium',
  },
  color: '#1d8a45',
  shelf: 1010,
  coins: true,
  seats: { least: 2, most: 2, options: ['reds'] },
  fairness: { retries: true },
  achievements,
  description: t(
    'Red, colour, red, colour: build a break, lay a snooker, and clear the table. Six reds or fifteen, through four cups or against a friend.',
  ),
  help: [
    t(
      'Pot a red for 1, then any colour: yellow 2, green 3, brown 4, blue 5, pink 6 or black 7. Colours come back until the reds are gone, and then go down in that order. The balls that you may hit are ringed.',
    ),
    t(
      'It is a foul to pot the white, to hit nothing, or to hit or pot a wrong ball. Your rival gets 4 points, or the value of the highest ball concerned, and may have you play again.',
    ),
    t(
      'Snookered after a foul, you have a free ball: any ball counts as the one that is on. The first ball that you hit is the one that you named.',
    ),
    t(
      'Failing to hit a ball on is a foul and a miss, unless a player needs snookers. Your rival may then have the balls replaced, up to three times. Three misses at a ball in full sight lose the frame.',
    ),
    t(
      'A tie is settled on a respotted black. A frame ends early when the player at the table trails by 17 more than is left.',
    ),
  ],
  controls: {
    touch: t(
      'Tap or drag the table to aim, and roll the wheel for fine aim. Pull the power bar down and let go. Tap the small white for spin. Pinch, or tap the magnifier, to see the whole table.',
    ),
    mouse: t('Point to aim, then press, pull back and let go. Click the small white for spin.'),
    keyboard: t(
      'Left and Right aim (Shift for fine aim), Up and Down set the power and Space shoots. I, J, K and L add spin. After a foul, G has your rival play again, and after a miss B has the balls replaced. In hand, Backspace lets the arrows move the white.',
    ),
  },
  levels: tourLevels([
    t('Club Night'),
    t('County Cup'),
    t('Grand Hotel Open'),
    t('Velvet Masters'),
  ]),
  options: {
    reds: {
      label: t('Reds'),
      default: 'six',
      choices: [
        { value: 'six', label: t('Six') },
        { value: 'fifteen', label: t('Fifteen') },
      ],
    },
    company: companyOption(),
    cloth: {
      label: t('Table'),
      default: 'club',
      choices: [
        { value: 'club', label: t('Club green') },
        { value: 'royal', label: t('Royal blue'), earnedBy: 'twenty' },
        { value: 'slate', label: t('Slate'), earnedBy: 'snooker' },
        { value: 'claret', label: t('Plum'), earnedBy: 'fifty' },
      ],
    },
  },
};
