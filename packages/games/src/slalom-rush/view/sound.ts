import type { Sound, Tune } from '@playloft/engine/stage';
import { drums, song } from '../../kits/racing/view/song';

export const HISS: Sound = {
  frequency: 500,
  volume: 0.14,
  attack: 0.05,
  sustain: 0.08,
  release: 0.15,
  noise: 9,
  muffle: 4200,
};
export const COWBELL: Sound = {
  frequency: 560,
  volume: 0.35,
  wave: 'triangle',
  release: 0.16,
  jump: 280,
  jumpAfter: 0.02,
};
export const PEEP: Sound = {
  frequency: 1500,
  volume: 0.3,
  sustain: 0.04,
  release: 0.1,
  slide: 8,
  jump: 400,
  jumpAfter: 0.08,
};

/** A polka, with a yodel in its chorus. */
export const TUNE: Tune = {
  beatsPerMinute: 144,
  chords: song(['G G D D D D G G', 'C C G G D D G G', 'Em Em Bm Bm C A D D']),
  voices: [
    ...drums('x . . . x . . .'),
    { instrument: 'brass', octave: 2, notes: '1 . . . 5 . . .' },
    { instrument: 'guitar', octave: 4, notes: '. . 135 . . . 135 .' },
    { instrument: 'strings', octave: 3, notes: '1 1 8 1 1 8 1 8', from: 0.9 },
    {
      instrument: 'flute',
      from: 0.5,
      notes: song([
        'D5 . G5 . B5 A5 G5 . | B4 D5 G5 B5 D6 - B5 . | A5 . F#5 . D5 E5 F#5 . | A5 G5 F#5 E5 D5 - . . | C6 . A5 . F#5 G5 A5 . | C6 B5 A5 G5 F#5 - A5 . | G5 . B5 . D6 B5 A5 B5 | G5 - - . G4 . . .',
        'G5 E6 G5 E6 C6 - G5 . | E5 C6 E5 C6 G5 - . . | D5 B5 D5 B5 G5 - D6 . | B4 G5 B4 G5 D5 - . . | A4 F#5 A4 F#5 D5 - A5 . | D5 C6 D5 C6 A5 - F#5 . | D5 B5 G5 D6 B5 G5 A5 B5 | G5 - - - . . . .',
        'B5 - - - G5 - E5 - | G5 - B5 - E6 - - - | D6 - - - B5 - F#5 - | B5 - - - . . . . | C6 - - - G5 - E5 - | C#6 - - - A5 - E5 - | D6 - A5 - F#5 - A5 - | D6 C6 B5 A5 G5 F#5 E5 .',
      ]),
    },
  ],
};
