/** A nursery piano, which a flute joins when the danger starts. */
import type { Tune } from '@playloft/engine/stage';

const SKIP = `
  A4 C#5 E5 . E5 F#5 E5 . | D5 . F#5 . A5 - . . | G#5 F#5 E5 . B4 . D5 . | C#5 - E5 - A4 - . . |
  F#5 . A5 F#5 C#5 . F#5 . | D5 . F#5 D5 B4 . D5 . | E5 . G#5 . B5 A5 G#5 . | A5 - - . E5 . A4 . |`;
const TIPTOE = `
  F#5 . . E5 D5 . A4 . | E5 . . D5 C#5 . A4 . | B4 . D5 . F#5 . B5 . | G#5 - E5 - B4 - . . |
  A5 . . G#5 F#5 . C#5 . | F#5 . . E5 D5 . A5 . | D#5 . F#5 . B5 . A5 . | G#5 - - - E5 - . . |`;
const CHORDS = 'A D E A F#m Bm E A';

export const DOODLE: Tune = {
  beatsPerMinute: 94,
  chords: `${CHORDS} D A Bm E F#m D B E ${CHORDS}`,
  voices: [
    { instrument: 'piano', notes: `${SKIP} ${TIPTOE} ${SKIP}`, volume: 0.8 },
    { instrument: 'piano', octave: 3, notes: '1 5 3 5', volume: 0.4 },
    { instrument: 'flute', octave: 5, notes: '3 - - - 1 - - -', volume: 0.3, from: 0.6 },
    { instrument: 'hat', notes: 'x o', from: 0.6 },
  ],
};
