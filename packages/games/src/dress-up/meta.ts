import type { Achievements, Meta } from '@playloft/engine/rules';
import type { AlbumCue } from '../kits/playroom/album';
import { BAR_HELP, collector, KEYBOARD_HELP, PLAYROOM } from '../kits/playroom/meta';
import { t } from './messages';
import type { Cue } from './rules';

const achievements: Achievements<AlbumCue<Cue>> = [
  {
    id: 'first',
    name: t('Looking Good'),
    description: t('Try something on.'),
    cue: { kind: 'changed' },
  },
  {
    id: 'ready',
    name: t('Dressed for It'),
    description: t('Wear three things that suit the scene.'),
    cue: { kind: 'ready' },
  },
  {
    id: 'space',
    name: t('Ready for Lift-Off'),
    description: t('Dress for space.'),
    cue: { kind: 'ready', scene: 'space' },
  },
  {
    id: 'head-to-toe',
    name: t('Head to Toe'),
    description: t('Wear six things that suit the scene.'),
    cue: { kind: 'ready', suited: { atLeast: 6 } },
  },
  collector(t('Fashion Show')),
];

export const meta: Meta = {
  ...PLAYROOM,
  slug: 'dress-up',
  name: t('Dressing-Up Box'),
  categories: ['Kids Games', 'Art&Design'],
  tags: {
    otherNames: ['dress up', 'doll maker', 'character creator', 'costumes'],
    subjects: ['fashion'],
    kinds: ['creative'],
    players: 1,
    controls: ['tap'],
    length: 'medium',
  },
  color: '#b45ae0',
  shelf: 300,
  achievements,
  description: t(
    'Pirate, astronaut, mermaid or all three? Dress any body in 120 things, in 26 colours and four patterns, for ten places.',
  ),
  help: [
    t(
      'Choose a rail, and then something from it. Or touch the doll’s head, body or legs to try the next thing. The palette colours what you chose last, and the die picks a surprise.',
    ),
    t(
      'Things with a star suit the scene. Wear three, and the doll dances. Touch the scenery to go somewhere else.',
    ),
    BAR_HELP,
  ],
  controls: {
    touch: t('Tap the clothes, or the doll.'),
    mouse: t('Click the clothes, or the doll.'),
    keyboard: KEYBOARD_HELP,
  },
};
