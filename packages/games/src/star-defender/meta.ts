import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import { MISSIONS } from './missions';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'star-defender',
  name: t('Star Defender'),
  categories: ['Action', 'Arcade'],
  tags: {
    otherNames: ['space invaders', 'galaga', 'shoot ’em up', 'shmup', 'bullet hell'],
    subjects: ['space', 'alien'],
    kinds: ['shooting', 'flying', 'reflex'],
    players: 1,
    controls: ['drag', 'arrow keys'],
    length: 'quick',
  },
  color: '#241a78',
  shelf: 550,
  coins: true,
  fairness: { retries: true, steered: true, idleCanWin: true },
  description: t(
    'Fly through four sectors of swooping formations, collect three kinds of weapon and face a flagship at the end of each. Twenty missions of bright, fair bullet dodging.',
  ),
  help: [
    t(
      'Your ship fires by itself. Only its glowing core can be hit, so shots may brush the wings. Destroy a whole formation for a bonus, and its last ship drops a gift.',
    ),
    t(
      'Capsules give the pulse cannon, the spread gun or the piercing lance, and each makes your weapon stronger. A hit weakens it. A nova wipes out every shot and hurts every enemy.',
    ),
  ],
  controls: {
    touch: t('Drag anywhere to fly. Tap Nova, or tap with a second finger, to set one off.'),
    mouse: t('Drag to fly. Right-click or click Nova to set one off.'),
    keyboard: t('Arrows or WASD fly, and Space sets off a nova.'),
  },
  levels: MISSIONS.map(({ name }) => name),
  options: {
    craft: {
      label: t('Ship'),
      default: 'kestrel',
      choices: [
        { value: 'kestrel', label: t('Kestrel'), trait: t('Pulse cannon and a nova') },
        {
          value: 'moth',
          label: t('Moth'),
          trait: t('A strong spread gun'),
          earnedBy: 'formation-breaker',
        },
        { value: 'needle', label: t('Needle'), trait: t('A strong lance'), earnedBy: 'untouched' },
        {
          value: 'bulwark',
          label: t('Anvil'),
          trait: t('Three novas and a weak gun'),
          earnedBy: 'who-needs-novas',
        },
      ],
    },
  },
  achievements,
};
