/** A march for very small boots. The drums join while a bug is in the air. */
import type { Tune } from '@playloft/engine/stage';

const TUNE = `
  D5 . A4 . D5 E5 F5 . | E5 . C#5 . A4 - . . | D5 . F5 . A5 - G5 F5 | G5 - Bb5 - G5 - . . |
  F5 . A5 . C6 - A5 F5 | E5 . G5 . C5 - E5 G5 | A5 G5 E5 . C#5 . E5 . | D5 - - . A4 . D5 . |`;
const TRIO = `
  F5 - - D5 Bb4 - D5 F5 | A5 - - F5 C5 - . . | G5 - - E5 C5 - E5 G5 | A5 - F5 - C5 - . . |
  Bb5 - A5 G5 D5 - G5 - | A5 - G5 F5 D5 - F5 - | E5 . G#5 . B5 . G#5 . | A5 - E5 - C#5 - A4 . |`;
const CHORDS = 'Dm A Dm Gm F C A Dm';

export const MARCH: Tune = {
  beatsPerMinute: 116,
  chords: `${CHORDS} ${CHORDS} Bb F C F Gm Dm E A ${CHORDS}`,
  voices: [
    { instrument: 'flute', notes: `${TUNE} ${TUNE} ${TRIO} ${TUNE}`, volume: 0.7 },
    { instrument: 'brass', octave: 3, notes: '. . 135 . . . 135 .', volume: 0.4 },
    { instrument: 'bass', octave: 2, notes: '1 . . . 5 . . .' },
    { instrument: 'snare', notes: 'x . o o x . o .', from: 0.7, volume: 0.5 },
  ],
};
