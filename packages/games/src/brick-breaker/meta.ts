import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { CAVES } from './caves';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'brick-breaker',
  name: t('Crystal Bat'),
  categories: ['Arcade'],
  tags: {
    otherNames: ['brick breaker', 'block breaker', 'bat and ball'],
    subjects: ['gems', 'cave', 'animals'],
    kinds: ['classic', 'brick breaker'],
    players: 1,
    controls: ['drag'],
    length: 'quick',
  },
  keyCaps: ['left', 'right'],
  color: '#7a45e0',
  shelf: 660,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'Bounce a glowing pearl into the crystals of 25 caves. Cut a whole chandelier loose with one shot, catch the falling gems, and see off the spiders.',
  ),
  help: [
    t(
      'Keep the pearl in the air, and clear every crystal. It flies off towards the side of the bat that it meets.',
    ),
    t(
      'These bricks hang from the roof. Break what holds a cluster up and all of it falls, and each gem that you catch is worth five bricks.',
    ),
    t(
      'Bubbles bring a wider bat, more pearls, lasers or a fireball. Geodes take two hits, embers blow up, and a spider’s web slows you down.',
    ),
    t(
      'The last crystals never drag: the bat’s echo draws the pearl to them, through rock if need be.',
    ),
  ],
  controls: {
    touch: t('Slide a finger under the bat. A touch serves.'),
    mouse: t('Move the mouse to steer. A click serves.'),
    keyboard: t('Left and Right steer, and Space serves.'),
  },
  levels: CAVES.map(({ name }) => name),
  options: {
    bat: {
      label: t('Bat'),
      default: 'pip',
      choices: [
        { value: 'pip', label: t('Pip'), trait: t('Small and keen') },
        { value: 'dusk', label: t('Dusk'), trait: t('Longer wings'), earnedBy: 'pest-control' },
        { value: 'ember', label: t('Cinder'), trait: t('Powers last longer'), earnedBy: 'timber' },
        { value: 'frost', label: t('Rime'), trait: t('A slower pearl'), earnedBy: 'safe-wings' },
      ],
    },
  },
};
