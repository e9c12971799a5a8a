import type { Achievements, Meta } from '@playloft/engine/rules';
import type { AlbumCue } from '../kits/playroom/album';
import { BAR_HELP, collector, KEYBOARD_HELP, PLAYROOM } from '../kits/playroom/meta';
import { t } from './messages';
import type { Cue } from './rules';

const achievements: Achievements<AlbumCue<Cue>> = [
  {
    id: 'first',
    name: t('Tuning Up'),
    description: t('Change a song.'),
    cue: { kind: 'changed' },
  },
  {
    id: 'band',
    name: t('All Together Now'),
    description: t('Give all five creatures a part.'),
    cue: { kind: 'changed', players: 5 },
  },
  {
    id: 'night',
    name: t('Moonlight Serenade'),
    description: t('Play a song by night.'),
    cue: { kind: 'changed', isNight: true, notes: { atLeast: 8 } },
  },
  collector(t('Greatest Hits')),
];

export const meta: Meta = {
  ...PLAYROOM,
  slug: 'music-maker',
  name: t('Jelly Band'),
  categories: ['Art&Design', 'Kids Games'],
  tags: {
    otherNames: ['music maker', 'song maker', 'beat maker', 'sequencer'],
    subjects: ['music', 'monster'],
    kinds: ['creative'],
    players: 1,
    controls: ['tap', 'drag'],
    length: 'medium',
  },
  color: '#d8489a',
  shelf: 820,
  achievements,
  description: t(
    'Draw a tune, and five wobbly creatures sing it. Every note is in key, and your song saves as a sound file.',
  ),
  help: [
    t(
      'Touch a creature, and then one of the song’s four pages. Touch the clouds there to give it notes: the higher, the higher it sings. Touch a note again to take it away. The last creature drums, and the first button below leads back to the band.',
    ),
    t(
      'The sun and moon make the song glad or dreamy, the metronome changes its speed, and the die has a creature make up its own part. The saved file is a WAV of eight bars.',
    ),
    BAR_HELP,
  ],
  controls: {
    touch: t('Tap notes, or draw a line of them.'),
    mouse: t('Click notes, or draw a line of them.'),
    keyboard: KEYBOARD_HELP,
  },
};
