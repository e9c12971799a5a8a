/** The board games' tune: bells over slow strings, which a flute answers as the game goes on. */
import type { Tune } from '@playloft/engine/stage';

const CALL = `
  A5 - - - E5 - G5 - | F5 - - - C5 - - - | E5 - G5 - C6 - B5 - | G5 - - - D5 - - - |
  A5 - C6 - B5 - E5 - | F5 - A5 - G5 - F5 - | D5 - F5 - A5 - F5 - | E5 - - - . . . . |`;
const ANSWER = `
  C5 - F5 - A5 - - G5 | G5 - D5 - B4 - D5 - | E5 - G5 - B5 - - A5 | A5 - E5 - C5 - - - |
  D5 - - F5 A5 - D6 - | C6 - A5 - E5 - C5 - | B4 - E5 - G#5 - B5 - | A5 - - - - - . . |`;
const REST = '. . . . . . . . | '.repeat(8);

export const CONTEMPLATION: Tune = {
  beatsPerMinute: 76,
  optional: true,
  chords: 'Am F C G Am F Dm E  F G Em Am Dm Am E Am  Am F C G Am F Dm E',
  voices: [
    { instrument: 'bell', notes: `${CALL} ${REST} ${CALL}`, volume: 0.6 },
    { instrument: 'flute', notes: `${REST} ${ANSWER} ${REST}`, volume: 0.55 },
    { instrument: 'guitar', notes: '1 5 8 5 3 5 8 5', octave: 3, volume: 0.45 },
    { instrument: 'strings', notes: '135 - - - - - - -', octave: 4, volume: 0.3, from: 0.4 },
    { instrument: 'bass', notes: '1 - - - - - 5 -', octave: 2, volume: 0.5, from: 0.7 },
  ],
};
