import type { Sound, Tune } from '@playloft/engine/stage';
import { drums, song } from '../../kits/racing/view/song';

export const CLINK: Sound = {
  frequency: 980,
  volume: 0.3,
  wave: 'triangle',
  release: 0.09,
  noise: 1.2,
};
export const MOO: Sound = {
  frequency: 128,
  volume: 0.4,
  wave: 'saw',
  attack: 0.1,
  sustain: 0.4,
  release: 0.3,
  slide: -0.06,
  muffle: 620,
};

/** A barn dance. */
export const TUNE: Tune = {
  beatsPerMinute: 120,
  chords: song(['D D G D D Bm A A', 'G G D D G A D D', 'Bm Bm G G Em Em A A']),
  voices: [
    ...drums('x . . . x . . .'),
    { instrument: 'bass', octave: 2, notes: '1 . . . 5 . . 3' },
    { instrument: 'guitar', octave: 4, notes: '1 5 8 1 5 8 3 8', volume: 0.7 },
    {
      instrument: 'strings',
      from: 0.5,
      notes: song([
        'D5 E5 F#5 - A5 - F#5 . | A5 B5 A5 F#5 D5 - . . | G5 - B5 - D6 - B5 . | A5 - F#5 E5 D5 - . . | D5 E5 F#5 - A5 - D6 . | B5 - A5 F#5 D5 - F#5 . | E5 F#5 E5 C#5 A4 - C#5 . | E5 - - - . . . .',
        'B5 - B5 A5 G5 - D6 . | B5 A5 G5 A5 B5 - . . | A5 - A5 G5 F#5 - D6 . | A5 G5 F#5 G5 A5 - . . | G5 B5 D6 - E6 D6 B5 . | C#6 - A5 - E5 F#5 G5 . | F#5 A5 F#5 E5 D5 - A4 . | D5 - - - . . . .',
        'B4 - D5 - F#5 - - - | E5 - D5 - B4 - - - | G4 - B4 - D5 - - - | E5 - D5 - B4 - - - | E5 - G5 - B5 - - - | A5 - G5 - E5 - - - | A5 - C#6 - E6 - - - | C#6 B5 A5 G5 F#5 E5 C#5 .',
      ]),
    },
  ],
};
