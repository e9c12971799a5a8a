import type { Sound, Tune } from '@playloft/engine/stage';
import { drums, song } from '../../kits/racing/view/song';

export const HORN: Sound = {
  frequency: 392,
  volume: 0.25,
  wave: 'saw',
  sustain: 0.16,
  release: 0.05,
  jump: 102,
  jumpAfter: 0.08,
  muffle: 1600,
};
export const TILL: Sound = {
  frequency: 1568,
  volume: 0.3,
  release: 0.4,
  jump: 525,
  jumpAfter: 0.07,
};

export const TUNE: Tune = {
  beatsPerMinute: 132,
  chords: song(['Bb Gm Cm F Bb Gm Eb F', 'Eb F Dm Gm Eb F Bb Bb', 'Gm Gm Eb Eb Cm Dm Eb F']),
  voices: [
    ...drums('x . . x . x . .'),
    { instrument: 'bass', octave: 2, notes: '1 . 3 5 . 8 5 3' },
    { instrument: 'piano', octave: 4, notes: '. 135 . . 135 . . 135' },
    { instrument: 'brass', octave: 4, notes: '. . . 135 . . 135 .', from: 0.9, volume: 0.7 },
    {
      instrument: 'organ',
      from: 0.5,
      notes: song([
        'D5 F5 . G5 F5 . D5 . | Bb4 D5 . G5 - - . . | Eb5 G5 . Bb5 G5 . Eb5 . | F5 - C5 . A4 C5 F5 . | D5 F5 . Bb5 A5 . F5 . | G5 - D5 . Bb4 - . . | Eb5 F5 G5 Bb5 . G5 F5 Eb5 | F5 - - . F5 . . .',
        'Bb5 - G5 . Bb5 C6 . Bb5 | A5 - F5 . A5 C6 . . | A5 - F5 . D5 F5 . A5 | G5 - - - . D5 F5 G5 | Bb5 - G5 . Eb5 G5 . Bb5 | C6 - A5 . F5 A5 . C6 | D6 . Bb5 . F5 G5 F5 D5 | Bb4 - - - . . . .',
        'G5 . G5 . . . D5 F5 | G5 . Bb5 . G5 - . . | G5 . G5 . . . Eb5 F5 | G5 . Bb5 . Eb5 - . . | C5 - Eb5 - G5 - - . | D5 - F5 - A5 - - . | Eb5 - G5 - Bb5 - - . | C6 . A5 . F5 Eb5 C5 .',
      ]),
    },
  ],
};
