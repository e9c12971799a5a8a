import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'down-we-go',
    name: t('Down We Go'),
    description: t('Take the stairs.'),
    cue: { kind: 'descended' },
  },
  {
    id: 'gold-digger',
    name: t('Gold Digger'),
    description: t('Pick up fifteen heaps of gold in one delve.'),
    cue: { kind: 'found', item: 'gold' },
    times: 15,
  },
  {
    id: 'playing-with-fire',
    name: t('Playing with Fire'),
    description: t('Read three fire scrolls in one delve.'),
    cue: { kind: 'used', item: 'fire' },
    times: 3,
  },
  {
    id: 'not-thirsty',
    name: t('Not Thirsty'),
    description: t('Reach floor five on a delve in which you drink no potion.'),
    cue: { kind: 'descended' },
    times: 4,
    without: { kind: 'used', item: 'potion' },
  },
  {
    id: 'dragon-slayer',
    name: t('Dragon Slayer'),
    description: t('Defeat the dragon.'),
    won: true,
  },
  {
    id: 'throne-breaker',
    name: t('Throne Breaker'),
    description: t('Win the quest of the four thrones.'),
    won: true,
    options: { quest: 'thrones' },
  },
];
