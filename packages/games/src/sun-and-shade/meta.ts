import { at, type Meta, range } from '@playloft/engine/rules';
import { featsNamed, looksNamed } from '../kits/puzzles/feats';
import { t } from './messages';
import type { Options } from './state';

const GARDENS = [
  t('Morning Court'),
  t('Urn Walk'),
  t('Sundial Square'),
  t('Lamp Terrace'),
  t('Gate House'),
  t('Palace Roof'),
  t('Winter Garden'),
  t('Trellis Yard'),
  t('Eclipse Tower'),
];

export const meta: Meta<Options> = {
  slug: 'sun-and-shade',
  name: t('Sunny and Shade'),
  categories: ['Adventure', 'Puzzle'],
  tags: {
    otherNames: ['sun and shade', 'light and shadow', 'co-op'],
    subjects: ['sun', 'shadow', 'garden'],
    kinds: ['logic', 'turn-based'],
    players: 2,
    controls: ['arrow keys', 'swipe'],
    length: 'medium',
  },
  color: '#f0a020',
  shelf: 650,
  coins: true,
  fairness: { designed: true },
  achievements: featsNamed([t('Home Together'), t('In Step'), t('Keeper of the Dial')]),
  description: t(
    'Sunny cannot leave the light, and Shade cannot enter it. Lend her your shadow, push urns and turn the sun itself, to bring both home through ninety courtyards.',
  ),
  help: [
    t(
      'Bring Sunny to the sun tile and Shade to the moon. Sunny walks only in light, and Shade only in shadow. A step that would leave either in the wrong one is refused, so nobody gets hurt.',
    ),
    t(
      'Sunny casts a shadow of one tile, and Shade can shelter in it. Columns and urns cast two, and a cypress four. Either friend can push an urn.',
    ),
    t(
      'Stepping on a sundial turns every shadow a quarter. An awning is always dark, and a lamp always lit. A gate is open while a friend or an urn is on its plate.',
    ),
    t(
      'Twilight is safe for both. Urns stop at cobbles, and a green dial turns the shadows back. A lantern lights the tiles beside it, and a parasol shades them. A spring throws a friend two tiles on, and on a plinth Sunny casts a shadow of three.',
    ),
    t(
      'Ice slides a friend on, and a well brings her up from its twin. Only Shade slips through a lattice, and only Sunny crosses a rainbow. A blue dial turns the shadows right round.',
    ),
    t('Par is the fewest steps that can do it.'),
  ],
  controls: {
    touch: t('Tap a friend to choose her, and swipe or tap a marked tile to step.'),
    mouse: t('Click a friend to choose her, and a marked tile to step.'),
    keyboard: t(
      'The arrows step, and Space swaps friends. For two: WASD is Sunny, and the arrows are Shade.',
    ),
  },
  levels: range(10 * GARDENS.length).map((index) =>
    t('{garden} {number}', {
      garden: at(GARDENS, Math.floor(index / 10)),
      number: (index % 10) + 1,
    }),
  ),
  options: {
    company: {
      label: t('Players'),
      default: 'alone',
      choices: [
        { value: 'alone', label: t('Just me') },
        { value: 'friend', label: t('Two players'), local: true },
      ],
    },
    season: looksNamed(t('Season'), {
      summer: t('Summer'),
      spring: t('Spring'),
      winter: t('Winter'),
    }),
  },
};
