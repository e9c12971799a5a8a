import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'dungeon-delver',
  name: t('Dungeon Delver'),
  categories: ['Adventure'],
  tags: {
    otherNames: ['dungeon crawler', 'rogue', 'dungeons and dragons'],
    subjects: ['dungeon', 'monster', 'dragon', 'knight'],
    kinds: ['role-playing', 'roguelike', 'fighting', 'strategy', 'turn-based'],
    players: 1,
    controls: ['tap', 'arrow keys'],
    length: 'long',
  },
  color: '#2e2a5e',
  shelf: 1350,
  coins: true,
  description: t(
    'Ten floors, new every time, and a dragon at the bottom. Nothing moves until you do: outwit bats, archers, ghosts and ogres, find better gear, and save a scroll for the worst.',
  ),
  help: [
    t(
      'Walk into a monster to strike it. No blow misses and none is left to chance, so you can plan. Monsters move after you, and fighting in a corridor keeps them in single file.',
    ),
    t(
      'Slimes are slow and split when cut. Archers shoot along straight lines. Ghosts pass through walls. Ogres and the dragon mark the squares that they will strike next turn: step aside.',
    ),
    t(
      'A potion heals, a fire scroll burns all that you can see, and a frost scroll freezes it. Victories raise your rank, and each staircase gives a short rest. Defeat the dragon on floor ten to win.',
    ),
    t(
      'In the quest of the four thrones, a boss seals the stairs of every third floor, and each floor hides one of fourteen relics. A relic works by itself: tap it to read what it does.',
    ),
  ],
  controls: {
    touch: t('Tap a square to walk there, a monster to strike it, or yourself to wait.'),
    mouse: t('Click a square to walk there, a monster to strike it, or yourself to wait.'),
    keyboard: t(
      'Arrows or WASD walk and strike, and Space waits. Keys 1 to 3 use an item, and E explores.',
    ),
  },
  options: {
    quest: {
      label: t('Quest'),
      ladder: 'challenge',
      default: 'hoard',
      choices: [
        { value: 'hoard', label: t('The dragon’s hoard'), trait: t('Ten floors and a dragon') },
        { value: 'thrones', label: t('The four thrones'), trait: t('Four bosses, and relics') },
      ],
    },
    hero: {
      label: t('Hero'),
      default: 'knight',
      choices: [
        { value: 'knight', label: t('Knight'), trait: t('The sturdiest') },
        {
          value: 'ranger',
          label: t('Ranger'),
          trait: t('Frail. Shoots three squares'),
          earnedBy: 'gold-digger',
        },
        {
          value: 'mage',
          label: t('Mage'),
          trait: t('A new scroll on every floor'),
          earnedBy: 'playing-with-fire',
        },
      ],
    },
  },
  achievements,
};
