/** Steel drums that climb. More of the band joins with the height. */
import type { Tune } from '@playloft/engine/stage';

const CLIMB = `
  C5 . E5 G5 . E5 G5 . | D5 . F5 A5 . F5 A5 . | E5 . G5 B5 . G5 B5 . | C6 - A5 - F5 - . . |
  E5 G5 . C6 . G5 E5 . | C5 E5 . A5 . E5 C5 . | D5 F5 A5 . C6 - A5 . | B5 - G5 - D5 - . . |`;
const VIEW = `
  A5 - - - C6 - A5 - | B5 - - - D6 - B5 - | G5 - - - B5 - G5 E5 | A5 - - - - - . . |
  F5 - A5 - D6 - C6 - | B5 - G5 - D5 - F5 - | E5 - G5 - C6 - - - | . . G5 . E5 . C5 . |`;
const CHORDS = 'C Dm Em F C Am Dm G';

export const SCAFFOLD: Tune = {
  beatsPerMinute: 108,
  chords: `${CHORDS} ${CHORDS} F G Em Am Dm G C C ${CHORDS}`,
  voices: [
    { instrument: 'steelDrum', notes: `${CLIMB} ${CLIMB} ${VIEW} ${CLIMB}`, volume: 0.55 },
    { instrument: 'bass', octave: 2, notes: '1 . . 1 5 . . .', volume: 0.7 },
    { instrument: 'hat', notes: '. . o .', from: 0.2 },
    { instrument: 'organ', octave: 3, notes: '. 135 . . . 135 . .', volume: 0.3, from: 0.45 },
    { instrument: 'strings', octave: 4, notes: '15 - - - - - - -', volume: 0.3, from: 0.8 },
  ],
};
