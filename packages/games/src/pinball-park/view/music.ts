/** A barrel organ for each table. */
import type { Tune } from '@playloft/engine/stage';

const GALOP = `
  F5 D5 Bb4 D5 F5 . Bb5 . | A5 G5 F5 . C5 . . . | Eb5 C5 A4 C5 F5 . A5 . | Bb5 A5 G5 F5 D5 . . . |
  G5 . Bb5 . Eb5 F5 G5 . | F5 . Bb5 . D5 Eb5 F5 . | E5 G5 C6 . A5 F5 C5 . | Bb4 . F5 . Bb5 . . . |`;
const TRIO = `
  G5 - - F#5 G5 - Bb5 - | F5 - - E5 F5 - D5 - | Eb5 - G5 - C6 - G5 - | A5 - F5 - C5 - . . |
  G5 - - F#5 G5 - Eb6 - | D6 - Bb5 - G5 - D5 - | E5 - G5 - Bb5 - C6 - | A5 G5 F5 Eb5 D5 C5 A4 . |`;
const GALOP_CHORDS = 'Bb F F Bb Eb Bb F Bb';

export const BARREL_ORGAN: Tune = {
  beatsPerMinute: 126,
  chords: `${GALOP_CHORDS} ${GALOP_CHORDS} Eb Bb Cm F Eb Gm C F ${GALOP_CHORDS}`,
  voices: [
    { instrument: 'organ', notes: `${GALOP} ${GALOP} ${TRIO} ${GALOP}`, volume: 0.55 },
    { instrument: 'bass', octave: 2, notes: '1 . 5 .' },
    { instrument: 'brass', octave: 3, notes: '. 35', volume: 0.35, from: 0.45 },
    { instrument: 'snare', notes: '. o . x', volume: 0.5, from: 0.8 },
  ],
};

const CREEP = `
  E4 . G4 . B4 . Bb4 B4 | C5 . G4 . E4 - . . | A4 . C5 . E5 . Eb5 E5 | F#5 - D#5 - B4 - . . |
  G5 . F#5 . E5 . B4 . | C5 . E5 . A5 - G5 . | F#5 . D#5 . B4 C5 B4 . | E5 - - . E4 . . . |`;
const WAIL = `
  E5 - - - G5 - - - | F#5 - - - A5 - - - | B5 - G5 - D5 - G5 - | E5 - - - . . . . |
  C6 - - B5 A5 - E5 - | B5 - - A5 G5 - E5 - | F5 - A5 - C6 - A5 - | B5 - F#5 - D#5 - B4 - |`;
const CREEP_CHORDS = 'Em C Am B Em Am B Em';

export const GHOST_WALK: Tune = {
  ...BARREL_ORGAN,
  beatsPerMinute: 92,
  chords: `${CREEP_CHORDS} C D G C Am Em F B ${CREEP_CHORDS}`,
  voices: [
    { instrument: 'marimba', notes: `${CREEP} ${WAIL} ${CREEP}` },
    ...BARREL_ORGAN.voices.slice(1),
  ],
};
