/** A busy lunchtime rag. */
import type { Tune } from '@playloft/engine/stage';

const RAG = `
  E5 G5 . E5 C6 - G5 . | G#5 B5 . G#5 E5 - . . | A5 . E5 C#5 E5 . A5 . | F5 A5 . F5 D5 - . . |
  F5 . A5 . C6 A5 F5 . | E5 G5 C6 . G5 . E5 . | D5 . G5 . B5 A5 G5 . | C6 . G5 . C5 . . . |`;
const LULL = `
  A5 - - F5 C5 - . . | G5 - - E5 C5 - . . | F#5 - A5 - D5 - F#5 . | G5 . D5 . B4 . G4 . |
  C5 F5 A5 - - F5 A5 . | C6 - G5 - E5 - . . | D5 F#5 A5 . C6 . A5 . | B5 . G5 . D5 . B4 . |`;
const CHORDS = 'C E A Dm F C G C';

export const LUNCH_RAG: Tune = {
  beatsPerMinute: 126,
  chords: `${CHORDS} ${CHORDS} F C D G F C D G ${CHORDS}`,
  voices: [
    { instrument: 'piano', notes: `${RAG} ${RAG} ${LULL} ${RAG}`, volume: 0.65 },
    { instrument: 'bass', octave: 2, notes: '1 . 5 .', volume: 0.65 },
    { instrument: 'guitar', octave: 3, notes: '. 135 . 135', volume: 0.3, from: 0.3 },
    { instrument: 'hat', notes: 'o . x o', volume: 0.4, from: 0.6 },
  ],
};
