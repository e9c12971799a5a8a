/** A sea-going air. */
import type { Tune } from '@playloft/engine/stage';

const AIR = `
  D5 - - A4 D5 E5 F#5 G5 | A5 - - - F#5 - D5 . | E5 - G5 - C6 - G5 E5 | D5 - - B4 G4 - . . |
  F#5 - A5 - D6 - A5 F#5 | G5 - E5 - C5 - E5 . | D5 - B4 - G5 - E5 . | D5 - - - . . . . |`;
const SWELL = `
  B4 - D5 - F#5 - B5 . | G5 - - D5 B4 - . . | A4 - D5 - F#5 - A5 . | E5 - - C#5 A4 - . . |
  B5 - A5 - F#5 - D5 . | G5 - B5 - D6 - B5 . | C6 - G5 - E5 - G5 . | A5 - - - C#5 - E5 . |`;
const CHORDS = 'D D C G D C G D';

export const VOYAGE: Tune = {
  beatsPerMinute: 108,
  chords: `${CHORDS} ${CHORDS} Bm G D A Bm G C A ${CHORDS}`,
  voices: [
    { instrument: 'flute', notes: `${AIR} ${AIR} ${SWELL} ${AIR}`, volume: 0.55 },
    { instrument: 'guitar', octave: 3, notes: '1 5 3 5', volume: 0.4 },
    { instrument: 'bass', octave: 2, notes: '1 - . 1 5 - . .', volume: 0.6, from: 0.3 },
    { instrument: 'snare', notes: 'x . o o . o x .', volume: 0.5, from: 0.7 },
  ],
};
