import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'island-quest',
  name: t('Pip and the Eight Lights'),
  categories: ['Adventure', 'Action'],
  tags: {
    otherNames: ['island quest', 'adventure', 'temple', 'rpg'],
    subjects: ['island', 'sword', 'treasure'],
    kinds: ['exploring', 'fighting'],
    players: 1,
    controls: ['arrow keys', 'drag'],
    length: 'long',
  },
  color: '#22a88a',
  shelf: 720,
  coins: true,
  fairness: { steered: true },
  achievements,
  description: t(
    'The lighthouses have gone out. Take Pip the puffin through three temples on each island, win the tools that open its paths, and light them again. The islands shift with every tide.',
  ),
  help: [
    t(
      'Each island has three temples, and each temple’s guardian holds a tool. The sickle cuts brambles, the flippers swim streams, and the mallet breaks boulders. With all three, make for the lighthouse.',
    ),
    t(
      'In a temple, tread the chime stones in the order of their spots to bring out the key, which opens the guardian’s door.',
    ),
    t(
      'A foe shakes before it attacks. Roll to get through unhurt, or swing to knock a shot away. Your swing turns to the nearest foe by itself.',
    ),
    t(
      'Chests hold hearts, a keener blade and quicker sandals, and some are worth going back for with a new tool. If you faint you wake at the last door, and the fifth faint ends the trip.',
    ),
    t(
      'Beyond the eight lights lie twelve outer isles, with new foes, guardians and trials. The line under the score says what each trial wants.',
    ),
  ],
  controls: {
    touch: t('Drag anywhere to walk. The buttons swing and roll.'),
    mouse: t('Drag to walk, and click the buttons. The keyboard is easier.'),
    keyboard: t('The arrows walk, Space swings and X rolls.'),
  },
  levels: [
    t('Pebble Key'),
    t('Gull Island'),
    t('Fern Holm'),
    t('Copper Cay'),
    t('Mist Isle'),
    t('Ember Rock'),
    t('Frost Skerry'),
    t('The Last Light'),
    t('Urchin Reef'),
    t('Sinking Sands'),
    t('Lantern Ait'),
    t('Hermit’s Rest'),
    t('Jelly Lagoon'),
    t('Needle Stack'),
    t('Echo Cove'),
    t('Wisp Marsh'),
    t('Angler’s Deep'),
    t('Gale Point'),
    t('Hurry Holm'),
    t('Kraken’s Crown'),
  ],
  options: {
    hero: {
      label: t('Hero'),
      default: 'pip',
      choices: [
        { value: 'pip', label: t('Pip'), trait: t('Good at everything') },
        { value: 'reed', label: t('Reed'), trait: t('Quick, but frail'), earnedBy: 'light' },
        { value: 'boulder', label: t('Cobble'), trait: t('Tough, but slow'), earnedBy: 'chests' },
        { value: 'ember', label: t('Ember'), trait: t('Hits twice as hard'), earnedBy: 'awake' },
      ],
    },
  },
};
