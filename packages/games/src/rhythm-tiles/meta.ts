import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import { SONGS } from './songs';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'rhythm-tiles',
  name: t('Rooftop Choir'),
  categories: ['Arcade'],
  tags: {
    otherNames: ['rhythm tiles', 'music tiles', 'piano game'],
    subjects: ['music', 'cats', 'animals'],
    kinds: ['rhythm', 'reflex'],
    players: 1,
    controls: ['tap', 'arrow keys'],
    length: 'quick',
  },
  color: '#4a3fc2',
  shelf: 540,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'Four cats sing on a moonlit roof, and your taps are their voices. Play twelve famous tunes and their encores, and make up a solo of your own in the middle of each.',
  ),
  help: [
    t(
      'Tap each fish as it reaches its ring, and the cat below sings that note. Hold a long fish to its tail. A miss costs one of your nine lives, and a tap at nothing ends your streak.',
    ),
    t(
      'The jam is what sets this choir apart. Between the verses there are no fish: tap any cats you like on the beat, and they always sing in tune. Change cat each time, and every six notes win back a life.',
    ),
    t(
      'Each song opens with a sound check of four bubbles. Tap them in time with what you hear, and the game allows for the delay of your screen or headphones, up to a fifth of a second.',
    ),
  ],
  controls: {
    touch: t('Tap or hold anywhere in a cat’s column.'),
    mouse: t('Click or hold anywhere in a cat’s column.'),
    keyboard: t('D, F, J and K, or Left, Down, Up and Right.'),
  },
  keyCaps: ['left', 'down', 'up', 'right'],
  levels: [
    ...SONGS.map(({ name }) => name),
    ...SONGS.map(({ name }) => t('{name}: Encore', { name })),
  ],
  options: {
    choir: {
      label: t('Choir'),
      default: 'alley',
      choices: [
        { value: 'alley', label: t('The Strays'), trait: t('Soft voices') },
        { value: 'tuxedo', label: t('Top Hats'), trait: t('Brassy voices'), earnedBy: 'cool-cat' },
        {
          value: 'cosmic',
          label: t('Moon Cats'),
          trait: t('Voices like bells'),
          earnedBy: 'century',
        },
      ],
    },
  },
};
