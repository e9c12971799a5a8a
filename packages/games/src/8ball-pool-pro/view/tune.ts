import type { Tune } from '@playloft/engine/stage';
import { arranged } from '../../kits/arcade/view/band';

export const TUNE: Tune = {
  ...arranged({
    beatsPerMinute: 86,
    backing: 'stroll',
    singer: 'piano',
    verse: [
      'Bb Gm Cm F Bb Gm Eb F',
      'D5 - . F5 - . A5 - | G5 - - D5 - . . . | Eb5 - . G5 - . Bb5 - | A5 - - F5 - . . . | D5 - . F5 - . Bb5 A5 | G5 - - Bb4 - . D5 . | Eb5 . G5 . Bb5 . G5 . | F5 - - - . . . .',
    ],
    chorus: [
      'Eb F Dm Gm Cm F Bb Bb',
      'Bb5 - - G5 - . Eb5 . | C6 - - A5 - . F5 . | A5 - - F5 - . D5 . | Bb5 - - G5 - . . . | Eb5 . G5 . C6 - Bb5 . | A5 . F5 . Eb5 - C5 . | D5 - F5 - Bb5 - - - | . . . . . . . .',
    ],
  }),
  optional: true,
};
