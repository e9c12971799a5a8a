/** A reel for the cat's fiddle. */
import type { Tune } from '@playloft/engine/stage';

const TURN = `
  D5 F#5 A5 F#5 D5 F#5 A5 B5 | G5 - B5 G5 D5 - G5 . | F#5 A5 D6 A5 F#5 D5 F#5 A5 | E5 - C#5 - A4 - . . |
  B4 D5 F#5 D5 B5 A5 F#5 D5 | G5 F#5 G5 A5 B5 - G5 . | A5 G5 E5 C#5 A4 C#5 E5 G5 | F#5 - D5 - D5 - . . |`;
const HIGH_TURN = `
  B5 - - A5 F#5 - B5 - | A5 - - F#5 C#5 - F#5 - | G5 A5 B5 - D6 - B5 G5 | A5 - F#5 - D5 - . . |
  E5 G5 B5 G5 E6 - B5 - | D6 - A5 - F#5 - A5 - | G#5 B5 E6 B5 G#5 E5 G#5 B5 | A5 - - - E5 - . . |`;
const CHORDS = 'D G D A Bm G A D';

export const REEL: Tune = {
  beatsPerMinute: 122,
  chords: `${CHORDS} ${CHORDS} Bm F#m G D Em D E A ${CHORDS}`,
  voices: [
    { instrument: 'strings', notes: `${TURN} ${TURN} ${HIGH_TURN} ${TURN}`, from: 0.4 },
    { instrument: 'guitar', octave: 3, notes: '1 5 8 3 5 8 3 5', volume: 0.6 },
    { instrument: 'bass', octave: 2, notes: '1 . . . 5 . 3 .' },
    { instrument: 'snare', notes: '. . x . . o x .', volume: 0.5, from: 0.8 },
  ],
};
