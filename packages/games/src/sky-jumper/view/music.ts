/** A skipping guitar. Each flower of a posy brings in a voice. */
import type { Tune } from '@playloft/engine/stage';

const SKIP = `
  A4 . E5 . C#5 E5 A5 . | G#5 . E5 . B4 - . . | F#4 . C#5 . A4 C#5 F#5 . | A5 F#5 D5 . F#5 - . . |
  E5 . A5 . C#6 . B5 A5 | B5 . G#5 . E5 - . . | D5 F#5 A5 . G#5 . B5 . | A5 - - . E5 . A4 . |`;
const FLOAT = `
  F#5 - A5 - D6 - - . | E5 - G#5 - B5 - - . | C#6 - B5 - G#5 - E5 . | F#5 - A5 - C#6 - - . |
  D6 . B5 . F#5 . B5 . | C#6 . A5 . E5 . A5 . | B5 - F#5 - D#5 - F#5 . | E5 . G#5 . B5 - . . |`;
const CHORDS = 'A E F#m D A E D A';

export const BEANSTALK: Tune = {
  beatsPerMinute: 120,
  chords: `${CHORDS} ${CHORDS} D E C#m F#m Bm A B E ${CHORDS}`,
  voices: [
    { instrument: 'guitar', notes: `${SKIP} ${SKIP} ${FLOAT} ${SKIP}`, volume: 0.7 },
    { instrument: 'bass', octave: 2, notes: '1 . . 8 . . 5 .', volume: 0.7 },
    { instrument: 'hat', notes: '. o' },
    { instrument: 'kick', notes: 'x . . .', from: 0.3 },
    { instrument: 'bell', octave: 5, notes: '1 3 5 8', volume: 0.25, from: 0.6 },
  ],
};
