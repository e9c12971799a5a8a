/** A street parade on five notes. */
import type { Tune } from '@playloft/engine/stage';

const PROCESSION = `
  A5 A5 F#5 A5 B5 . A5 . | F#5 F#5 D5 F#5 B4 - . . | D5 . E5 . B4 D5 E5 . | E5 F#5 E5 . A4 - . . |
  A5 A5 F#5 A5 D6 . B5 . | B5 A5 F#5 . D5 . F#5 . | E5 . B4 . E5 F#5 A5 E5 | D5 - - . D6 . . . |`;
const DRAGON = `
  B4 - D5 - E5 - D5 B4 | A4 - D5 - F#5 - . . | E5 - B5 - A5 F#5 E5 . | F#5 - - . B4 - . . |
  D5 E5 D5 . B5 - A5 . | F#5 A5 F#5 . D5 - . . | E5 E5 F#5 F#5 A5 A5 B5 B5 | A5 - E5 - A5 . . . |`;
const PROCESSION_CHORDS = 'D Bm G A D Bm Em D';

export const PARADE: Tune = {
  beatsPerMinute: 126,
  chords: `${PROCESSION_CHORDS} ${PROCESSION_CHORDS} G D Em Bm G D Em A ${PROCESSION_CHORDS}`,
  voices: [
    {
      instrument: 'flute',
      notes: `${PROCESSION} ${PROCESSION} ${DRAGON} ${PROCESSION}`,
      volume: 0.65,
      from: 0.6,
    },
    { instrument: 'guitar', octave: 4, notes: '1 5 8 5 . 5 8 5', volume: 0.55 },
    { instrument: 'bass', octave: 2, notes: '1 . . 1 5 . 1 .' },
    { instrument: 'kick', notes: 'x . . o x . x .', from: 0.6 },
    { instrument: 'hat', notes: '. o x o', from: 0.9 },
  ],
};
