/** A little march. Each hoglet in the line brings in more of the band. */
import type { Tune } from '@playloft/engine/stage';

const MARCH = `
  F#5 . D5 . A4 . D5 E5 | G5 . B5 . G5 - D5 . | E5 . C#5 . A4 . C#5 E5 | F#5 G5 A5 . F#5 - . . |
  B5 . F#5 . D5 . F#5 B5 | G5 . E5 . B4 . E5 G5 | A5 . G5 . E5 . C#5 . | D5 - A4 . D5 . . . |`;
const TRIO = `
  B5 - - A5 G5 - D5 - | A5 - - G5 F#5 - D5 - | G5 F#5 E5 . B5 - G5 . | E5 F#5 G5 . A5 - . . |
  D6 - B5 - G5 A5 B5 . | A5 - F#5 - D5 E5 F#5 . | G#5 - B5 - E5 - G#5 - | A5 . E5 . A4 . . . |`;
const CHORDS = 'D G A D Bm Em A D';

export const PARADE: Tune = {
  beatsPerMinute: 126,
  chords: `${CHORDS} ${CHORDS} G D Em A G D E A ${CHORDS}`,
  voices: [
    { instrument: 'piano', notes: `${MARCH} ${MARCH} ${TRIO} ${MARCH}`, volume: 0.65 },
    { instrument: 'bass', octave: 2, notes: '1 . . . 5 . . .', volume: 0.7 },
    { instrument: 'brass', octave: 3, notes: '. . 135 . . . 135 .', volume: 0.35, from: 0.15 },
    { instrument: 'snare', notes: 'o . o o x . o .', volume: 0.6, from: 0.45 },
    { instrument: 'kick', notes: 'x . . .', from: 0.75 },
  ],
};
