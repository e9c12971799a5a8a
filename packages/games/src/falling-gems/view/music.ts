/** A harp in a cave, joined by an army as her well fills. */
import type { Tune } from '@playloft/engine/stage';

const GLEAM = `
  B4 - E5 F#5 G5 - F#5 E5 | E5 - C5 - G5 - . . | A5 - F#5 D5 A4 - D5 F#5 | F#5 - D#5 - B4 - . . |
  B4 - E5 G5 B5 - A5 G5 | A5 - E5 - C6 - B5 A5 | F#5 G5 A5 F#5 D#5 - F#5 - | E5 - - - . . . . |`;
const FLIGHT = `
  D5 G5 B5 - D6 - B5 - | A5 - F#5 - D5 - . . | C5 E5 A5 - C6 - A5 - | G5 - E5 - B4 - . . |
  E5 G5 C6 - B5 A5 G5 - | D5 G5 B5 - A5 G5 D5 - | C5 E5 A5 B5 C6 - A5 - | B5 - - - D#5 - F#5 - |`;
const GLEAM_CHORDS = 'Em C D B Em Am B Em';

export const HOARD: Tune = {
  beatsPerMinute: 120,
  chords: `${GLEAM_CHORDS} ${GLEAM_CHORDS} G D Am Em C G Am B ${GLEAM_CHORDS}`,
  voices: [
    { instrument: 'lead', notes: `${GLEAM} ${GLEAM} ${FLIGHT} ${GLEAM}`, volume: 0.45, from: 0.35 },
    { instrument: 'guitar', octave: 4, notes: '1 3 5 8 5 3 5 3', volume: 0.55 },
    { instrument: 'bass', octave: 2, notes: '1 - - 1 1 - 5 -' },
    { instrument: 'kick', notes: 'x . . x x . . .', from: 0.6 },
    { instrument: 'snare', notes: '. . x . . . x o', volume: 0.6, from: 0.8 },
    { instrument: 'brass', octave: 3, notes: '15 - - 15 . . . .', volume: 0.4, from: 0.95 },
  ],
};
