import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';
import { GROUNDS } from './waters';

export const meta: Meta<Options> = {
  slug: 'deep-fishing',
  name: t('Otter Depths'),
  categories: ['Casual', 'Adventure'],
  tags: {
    otherNames: ['deep fishing', 'fishing game', 'angling'],
    subjects: ['fishing', 'sea', 'animals'],
    kinds: ['dodging', 'upgrades', 'collecting'],
    players: 1,
    controls: ['drag'],
    length: 'quick',
  },
  keyCaps: ['left', 'right'],
  color: '#1590c8',
  shelf: 560,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'Steer an otter’s hook past the fish on the way down, and into them on the way up. Buy tackle, and fill an album of fifty fish from the mill pond to the pole.',
  ),
  help: [
    t(
      'On the way down, dodge: a touch costs a float, and with none left the hook turns back. On the way up, catch all that your creel will hold. Deeper fish sell for more.',
    ),
    t(
      'The two wanted fish of each ground ignore a bare hook, which is what sets this fishing apart. Get below one, hook a small fish as live bait, and bring it up under the big one’s nose.',
    ),
    t(
      'Land both before your casts run out, and they go into your album. The second swims deep, so buy more line between casts. Three casts or fewer earn three stars.',
    ),
  ],
  controls: {
    touch: t('Slide a finger to steer the hook.'),
    mouse: t('Click to cast, and move the mouse to steer.'),
    keyboard: t('Space casts, and Left and Right steer.'),
  },
  levels: GROUNDS,
  options: {
    angler: {
      label: t('Angler'),
      default: 'ollie',
      choices: [
        { value: 'ollie', label: t('Ollie'), trait: t('Patient') },
        { value: 'pearl', label: t('Pearl'), trait: t('One more float'), earnedBy: 'slippery' },
        {
          value: 'barnacle',
          label: t('Barnacle'),
          trait: t('A larger creel'),
          earnedBy: 'full-creel',
        },
        {
          value: 'skipper',
          label: t('Skipper'),
          trait: t('Cheaper tackle'),
          earnedBy: 'blue-water',
        },
      ],
    },
  },
};
