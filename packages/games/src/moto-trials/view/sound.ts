import type { Sound, Tune } from '@playloft/engine/stage';
import { drums, song } from '../../kits/racing/view/song';

export const RATCHET: Sound = {
  frequency: 1100,
  volume: 0.25,
  wave: 'triangle',
  release: 0.03,
  noise: 2,
};
export const BOING: Sound = {
  frequency: 140,
  volume: 0.45,
  wave: 'triangle',
  sustain: 0.1,
  release: 0.3,
  slide: 4,
};
export const GONG: Sound = {
  frequency: 330,
  volume: 0.55,
  sustain: 0.1,
  release: 1.2,
  jump: -83,
  jumpAfter: 0.35,
};

export const TUNE: Tune = {
  beatsPerMinute: 128,
  chords: song(['Em Em Am B Em C Am B', 'G D Em Bm C G Am B', 'C C G G Am Am B B']),
  voices: [
    ...drums('x . . . x . x .'),
    { instrument: 'bass', octave: 2, notes: '1 . 5 . 1 . 5 8' },
    { instrument: 'marimba', octave: 4, notes: '8 . 5 . 8 . 5 .' },
    {
      instrument: 'bell',
      from: 0.5,
      notes: song([
        'E5 G5 B5 G5 E5 G5 B5 . | E6 . B5 . G5 A5 B5 . | C6 A5 E5 A5 C6 . A5 . | B5 . F#5 . D#5 F#5 B5 . | E5 G5 B5 G5 E6 . B5 . | C6 . G5 . E5 G5 C6 . | A5 B5 C6 A5 E5 . A5 . | B5 - - - B4 . . .',
        'B5 . D6 . G5 . B5 . | A5 . D6 . F#5 . A5 . | G5 A5 B5 . E5 . G5 . | F#5 - D5 - B4 - . . | E5 G5 C6 . E6 . C6 . | D6 . B5 . G5 A5 B5 . | C6 B5 A5 . E5 . A5 . | F#5 - D#5 - B4 - . .',
        'E6 - - - C6 - - - | D6 - - - G5 - - - | G5 - - - D6 - - - | B5 - - - . . . . | C6 - - - A5 - - - | E6 - - - C6 - - - | D#6 - - - B5 - - - | F#5 . F#5 . B5 . . .',
      ]),
    },
  ],
};
