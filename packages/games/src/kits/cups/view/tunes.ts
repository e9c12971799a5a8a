/** The tour's themes. */
import type { Tune } from '@playloft/engine/stage';

const FANFARE = `
  C5 - G4 C5 E5 - C5 E5 | G5 - - E5 G5 - . . | A5 - F5 A5 C6 - A5 F5 | G5 - - - . . G4 . |
  A4 - C5 E5 A5 - G5 E5 | F5 - A5 - G5 F5 E5 D5 | D5 - G5 - B5 - A5 B5 | C6 - - - . . . . |`;
const TERRACES = `
  F5 . F5 . A5 - F5 . | E5 . E5 . G5 - E5 . | D5 . D5 E5 F5 - A5 - | G5 - E5 - C5 - . . |
  F5 . F5 . A5 - C6 . | B5 - G5 - E5 - G5 . | A5 - F#5 - D5 - F#5 A5 | G5 - B5 - D6 - . . |`;
const FANFARE_CHORDS = 'C C F G Am F G C';

export const ANTHEM: Tune = {
  beatsPerMinute: 122,
  chords: `${FANFARE_CHORDS} F C Dm C F Em D G ${FANFARE_CHORDS} F C Dm C F Em D G`,
  voices: [
    { instrument: 'brass', notes: `${FANFARE} ${TERRACES}`, volume: 0.5, from: 0.2 },
    { instrument: 'bass', octave: 2, notes: '1 . 1 . 5 . 1 5', volume: 0.7 },
    { instrument: 'strings', octave: 4, notes: '135 - - - - - - -', volume: 0.25 },
    { instrument: 'kick', notes: 'x . . . x . x .', volume: 0.6, from: 0.4 },
    { instrument: 'snare', notes: '. . x . . . x o', volume: 0.5, from: 0.7 },
  ],
};

const STRUT = `
  E4 . G4 A4 . B4 . D5 | B4 - A4 G4 . E4 . . | A4 . C5 D5 . E5 . G5 | E5 - D5 B4 . G4 . . |
  C5 . C5 E5 . G5 . E5 | D5 . D5 F#5 . A5 . F#5 | E5 . B4 . G4 A4 B4 . | B4 - F#4 - B4 . . . |`;
const SWAGGER = `
  G5 - . E5 . C5 . . | F#5 - . D5 . A4 . . | G5 . B5 . G5 E5 . B4 | E5 - - . . . D5 E5 |
  A5 - . E5 . C5 . E5 | G5 - . E5 . C5 . . | F#5 . A5 . F#5 D5 . A4 | B4 - F#5 - B5 - . . |`;
const STRUT_CHORDS = 'Em Em Am Em C D Em B';

export const STREET: Tune = {
  beatsPerMinute: 104,
  chords: `${STRUT_CHORDS} C D Em Em Am C D B ${STRUT_CHORDS} C D Em Em Am C D B`,
  voices: [
    { instrument: 'lead', notes: `${STRUT} ${SWAGGER}`, volume: 0.4, from: 0.2 },
    { instrument: 'bass', octave: 2, notes: '1 . . 1 . 5 1 .', volume: 0.85 },
    { instrument: 'organ', octave: 4, notes: '. 135 . . 135 . . 135', volume: 0.2, from: 0.5 },
    { instrument: 'kick', notes: 'x . . x . x . .', volume: 0.7 },
    { instrument: 'snare', notes: '. . x . . . x .', volume: 0.5 },
    { instrument: 'hat', notes: 'o o x o', volume: 0.4, from: 0.6 },
  ],
};

const STROLL = `
  A4 - C5 - F5 - E5 F5 | D5 - - A4 F4 - . . | G4 - A#4 - D5 - F5 D5 | E5 - C5 - G4 - . . |
  A4 C5 F5 A5 - G5 F5 . | F5 - D5 - A#4 - D5 . | C5 - E5 - G5 - E5 . | F5 - - - . . . . |`;
const TEATIME = `
  D5 - F5 - A#5 - A5 G5 | A5 - F5 - C5 - . . | A#4 - D5 - G5 - F5 D5 | E5 - - C5 A4 - . . |
  F5 - A5 - D6 - A5 F5 | D5 - G5 - B5 - G5 . | G5 - E5 - C5 - E5 G5 | C6 - G5 - E5 - . . |`;
const STROLL_CHORDS = 'F Dm Gm C F A# C F';

export const PAVILION: Tune = {
  beatsPerMinute: 98,
  chords: `${STROLL_CHORDS} A# F Gm Am Dm G C C ${STROLL_CHORDS} A# F Gm Am Dm G C C`,
  voices: [
    { instrument: 'flute', notes: `${STROLL} ${TEATIME}`, volume: 0.5 },
    { instrument: 'piano', octave: 3, notes: '1 . 35 . 5 . 35 .', volume: 0.45 },
    { instrument: 'bass', octave: 2, notes: '1 - . . 5 - . .', volume: 0.5, from: 0.3 },
    { instrument: 'hat', notes: '. . o . . . o o', volume: 0.4, from: 0.6 },
  ],
};

/** For a game of turns, where music is off until she wants it. */
export const CLUBHOUSE: Tune = {
  ...PAVILION,
  beatsPerMinute: 84,
  optional: true,
  voices: [
    { instrument: 'piano', notes: `${STROLL} ${TEATIME}`, volume: 0.6 },
    { instrument: 'bass', octave: 2, notes: '1 . 3 . 5 . 3 .', volume: 0.6 },
    { instrument: 'guitar', octave: 3, notes: '. . 135 . . 135 . .', volume: 0.3 },
  ],
};
