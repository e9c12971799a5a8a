/** Bells over a pulse that quickens as the pond fills with light. */
import type { Tune } from '@playloft/engine/stage';

const DUSK = `
  E5 - . A5 C6 - B5 A5 | F5 - . A5 C6 - . . | E5 - G5 . C6 - D6 E6 | D6 - B5 - G5 - . . |
  E5 - . A5 C6 - E6 C6 | A5 - . F5 A5 - C6 . | D6 - A5 - F5 - A5 . | G#5 - B5 - E5 - . . |`;
const MOONRISE = `
  A5 C6 F6 - E6 - C6 - | B5 D6 G6 - F6 - D6 - | E6 - B5 - G5 - B5 . | C6 - - B5 A5 - . . |
  F5 A5 D6 - C6 - A5 - | G5 C6 E6 - D6 - C6 - | A5 - C6 - F6 - E6 D6 | B5 - - - G#5 - . . |`;
const DUSK_CHORDS = 'Am F C G Am F Dm E';

export const NOCTURNE: Tune = {
  beatsPerMinute: 124,
  chords: `${DUSK_CHORDS} ${DUSK_CHORDS} F G Em Am Dm C F E ${DUSK_CHORDS}`,
  voices: [
    { instrument: 'bell', notes: `${DUSK} ${DUSK} ${MOONRISE} ${DUSK}`, volume: 0.6 },
    { instrument: 'strings', octave: 3, notes: '135 - - - - - - -', volume: 0.45 },
    { instrument: 'bass', octave: 2, notes: '1 . . 1 . . 5 .', from: 0.4 },
    { instrument: 'kick', notes: 'x . . .', from: 0.55 },
    { instrument: 'marimba', octave: 4, notes: '1 5 8 5 3 5 8 5', volume: 0.4, from: 0.7 },
    { instrument: 'hat', notes: '. o . x', from: 0.8 },
  ],
};
