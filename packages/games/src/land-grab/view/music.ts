/** A barn dance, picked on the guitar. */
import type { Tune } from '@playloft/engine/stage';

const REEL = `
  E4 A4 C#5 A4 E5 . C#5 A4 | B4 C#5 B4 A4 E4 - . . | F#4 A4 D5 A4 F#5 . D5 A4 | C#5 E5 C#5 B4 A4 - . . |
  E4 A4 C#5 E5 A5 . E5 C#5 | D5 F#5 D5 B4 A4 . F#4 . | G#4 B4 E5 D5 C#5 B4 G#4 B4 | A4 . E4 . A4 . . . |`;
const SWING = `
  F#5 - F#5 E5 D5 . A4 . | E5 - E5 D5 C#5 . A4 . | D5 C#5 B4 . F#5 . D5 . | B4 - G#4 - E4 - . . |
  A5 - F#5 A5 D5 . F#5 . | E5 - C#5 E5 A4 . C#5 . | B4 D#5 F#5 . A5 F#5 D#5 . | E5 . B4 . E5 . . . |`;
const REEL_CHORDS = 'A A D A A D E A';

export const HOEDOWN: Tune = {
  beatsPerMinute: 126,
  chords: `${REEL_CHORDS} ${REEL_CHORDS} D A Bm E D A B E ${REEL_CHORDS}`,
  voices: [
    { instrument: 'guitar', notes: `${REEL} ${REEL} ${SWING} ${REEL}`, volume: 0.85 },
    { instrument: 'bass', octave: 2, notes: '1 . . . 5 . . .' },
    { instrument: 'snare', notes: '. . o . . . o o', volume: 0.6, from: 0.5 },
    { instrument: 'strings', octave: 4, notes: '. . 15 - . . 15 -', volume: 0.4, from: 0.8 },
    { instrument: 'kick', notes: 'x . . .', from: 1 },
  ],
};
