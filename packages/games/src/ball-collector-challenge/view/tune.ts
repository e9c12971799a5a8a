import { arranged } from '../../kits/arcade/view/band';

export const TUNE = arranged({
  beatsPerMinute: 92,
  backing: 'stroll',
  singer: 'bell',
  verse: [
    'Eb Cm Ab Bb Eb Cm Fm Bb',
    'G5 . Bb5 . Eb6 . Bb5 . | C6 . G5 . Eb5 . . . | Ab5 . C6 . Eb6 . C6 . | Bb5 . F5 . D5 . . . | G5 . Bb5 . Eb6 . D6 . | C6 . G5 . Eb5 . G5 . | Ab5 . F5 . C5 . F5 . | D5 . F5 . Bb5 . . .',
  ],
  chorus: [
    'Ab Eb Ab Bb Gm Cm Bb Eb',
    'Eb6 C6 Ab5 . C6 . . . | Eb6 Bb5 G5 . Bb5 . . . | C6 Ab5 Eb5 . Ab5 . C6 . | D6 . Bb5 . F5 . . . | D6 Bb5 G5 . Bb5 . . . | Eb6 C6 G5 . C6 . . . | D6 . Bb5 . F5 . Ab5 . | G5 . Eb5 . . . . .',
  ],
});
