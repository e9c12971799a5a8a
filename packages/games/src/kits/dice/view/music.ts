/** The dice games' tune: a jig for flute and guitar. */
import type { Tune } from '@playloft/engine/stage';

const FIRST = `
  D5 - F#5 A5 F#5 - D5 - | E5 - G5 B5 G5 - E5 - | A4 - C#5 E5 A5 - G5 E5 | F#5 - D5 - A4 - . . |
  B4 - D5 F#5 B5 - A5 F#5 | G5 - B5 - D6 - B5 G5 | A5 G5 F#5 E5 C#5 - E5 - | D5 - - - . . . . |`;
const SECOND = `
  B5 - G5 B5 D6 - B5 - | A5 - F#5 A5 D6 - A5 - | G5 F#5 E5 G5 B5 - G5 - | A5 - E5 - C#5 - . . |
  B4 D5 G5 - B5 - G5 - | F#5 A5 D6 - A5 - F#5 - | E5 F#5 G5 A5 C#6 - A5 - | D6 - - - . . . . |`;
const CHORDS = { first: 'D Em A D Bm G A D', second: 'G D Em A G D A D' };

export const JIG: Tune = {
  beatsPerMinute: 112,
  optional: true,
  chords: [CHORDS.first, CHORDS.first, CHORDS.second, CHORDS.first].join(' '),
  voices: [
    { instrument: 'flute', notes: [FIRST, FIRST, SECOND, FIRST].join(' '), volume: 0.6 },
    { instrument: 'guitar', notes: '1 . 135 . 5 . 135 135', octave: 3, volume: 0.55 },
    { instrument: 'bass', notes: '1 - . . 5 - . .', octave: 2, volume: 0.6, from: 0.3 },
    { instrument: 'hat', notes: 'x . o o', from: 0.6 },
  ],
};
