import type { Sound, Tune } from '@playloft/engine/stage';
import { song } from '../../kits/racing/view/song';

export const TOCK: Sound = {
  frequency: 820,
  volume: 0.4,
  wave: 'triangle',
  release: 0.05,
  slide: -3,
};
export const RATTLE: Sound = {
  frequency: 520,
  volume: 0.45,
  wave: 'triangle',
  sustain: 0.1,
  release: 0.2,
  jump: -160,
  jumpAfter: 0.06,
  noise: 0.4,
};
export const PLOP: Sound = { frequency: 240, volume: 0.45, release: 0.2, slide: 6 };

export const TUNE: Tune = {
  beatsPerMinute: 100,
  chords: song(['F Am Bb C F Dm Gm C', 'Bb C Am Dm Gm C F F', 'Dm Am Bb F Gm Am Bb C']),
  voices: [
    { instrument: 'bass', octave: 2, notes: '1 - . 5 5 - . 1' },
    { instrument: 'guitar', octave: 4, notes: '135 . 135 . . 135 . .', volume: 0.7 },
    { instrument: 'hat', notes: 'o . o o . o o .' },
    {
      instrument: 'piano',
      from: 0.5,
      notes: song([
        'A5 - . C6 - A5 F5 . | E5 - . A5 - - . . | D5 F5 . Bb5 - A5 G5 . | G5 - - - E5 - . . | A5 - . C6 - D6 C6 . | A5 - . F5 - D5 . . | G5 A5 Bb5 - D5 - F5 . | E5 - G5 - . . . .',
        'D6 - - Bb5 - - F5 . | G5 - - C6 - - E6 . | C6 - A5 - E5 - A5 . | F5 - - - . D5 F5 A5 | Bb5 - - G5 - - D5 . | E5 - G5 - Bb5 - A5 G5 | A5 - F5 - C5 - F5 . | F5 - - - . . . .',
        'D5 - - - A5 - - - | E5 - - - C6 - - - | F5 - - - D6 - - - | C6 - A5 - . . . . | Bb5 - - - G5 - - - | A5 - - - E5 - - - | F5 - G5 - Bb5 - D6 - | C6 - - - . . . .',
      ]),
    },
  ],
};
