import { at, type Meta, range } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { DAYS, DAYS_A_KITCHEN } from './days';
import { t } from './messages';
import type { Options } from './state';

const KITCHEN_NAMES = [t('Pancake Porch'), t('Noodle Nook'), t('Pizza Piazza')];

export const meta: Meta<Options> = {
  slug: 'cafe-rush',
  name: t('Ding Ding Diner'),
  categories: ['Casual'],
  tags: {
    otherNames: ['cafe rush', 'cooking', 'restaurant', 'time management'],
    subjects: ['food', 'kitchen'],
    kinds: ['cooking', 'upgrades'],
    players: 1,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#f0683c',
  shelf: 270,
  coins: true,
  fairness: { retries: true },
  achievements,
  description: t(
    'Flip pancakes, ladle noodles and fire pizzas for a counter of hungry animals. When you are ahead, ring the bell: the next guest comes early, and pays for it.',
  ),
  help: [
    t(
      'Tap a pan to cook, and again to plate it before it burns. Toppings go on the ringed plate. Tap a plate to serve it, or to ring it if nobody wants it yet.',
    ),
    t(
      'Guests tip more the sooner they are served, and a run of happy ones earns extra. The day is lost when three walk out.',
    ),
    t(
      'The bell calls the next guest in at once, and earns a coin for each second saved. Between the day’s three sittings, spend your coins on the kitchen.',
    ),
    t(
      'A guest with a watch is in a hurry, one with a bib eats twice, and a critic in a beret wants everything. They all tip double.',
    ),
    t(
      'Later come a singer, who soothes the others, a jester, who changes her order if she is kept waiting, and a royal, who makes the others fret.',
    ),
  ],
  controls: {
    touch: t('Tap the pans, toppings and plates.'),
    mouse: t('Click the pans, toppings and plates.'),
    keyboard: t('The arrows move round the kitchen, and Space uses what is there.'),
  },
  levels: range(DAYS).map((index) =>
    t('{kitchen}, day {number}', {
      kitchen: at(KITCHEN_NAMES, Math.floor(index / DAYS_A_KITCHEN)),
      number: (index % DAYS_A_KITCHEN) + 1,
    }),
  ),
  options: {
    chef: {
      label: t('Chef'),
      default: 'rabbit',
      choices: [
        { value: 'rabbit', label: t('Parsley'), trait: t('A steady cook') },
        { value: 'fox', label: t('Paprika'), trait: t('Cooks faster'), earnedBy: 'bell' },
        { value: 'bear', label: t('Barley'), trait: t('Guests wait longer'), earnedBy: 'streak' },
        { value: 'cat', label: t('Saffron'), trait: t('Larger tips'), earnedBy: 'critic' },
      ],
    },
  },
};
