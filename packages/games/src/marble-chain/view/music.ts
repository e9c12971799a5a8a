/** A slow current. Drums rise as the chain nears the eel. */
import type { Tune } from '@playloft/engine/stage';

const SWELL = `
  E5 - - A5 - - C6 B5 | A5 - - F#5 - - D5 . | E5 - - A5 - - C6 E6 | D6 - B5 - G5 - . . |
  A5 - - F5 - - C5 F5 | G5 - - E5 - - C5 E5 | B4 - E5 - G#5 - B5 - | A5 - - - - - . . |`;
const DEEP = `
  D5 F5 A5 - - F5 D5 . | C5 E5 A5 - - E5 C5 . | Bb4 D5 F5 - Bb5 - A5 F5 | E5 - - - C5 - . . |
  F5 A5 C6 - - A5 F5 . | G5 B5 D6 - - B5 G5 . | A5 - F5 - D5 - F5 - | G#5 - - - E5 - . . |`;
const CHORDS = 'Am D Am G F C E Am';

export const UNDERTOW: Tune = {
  beatsPerMinute: 92,
  chords: `${CHORDS} Dm Am Bb Am F G Dm E ${CHORDS}`,
  voices: [
    { instrument: 'flute', notes: `${SWELL} ${DEEP} ${SWELL}`, volume: 0.6 },
    { instrument: 'marimba', octave: 3, notes: '1 5 8 1 5 8 3 5', volume: 0.6 },
    { instrument: 'bass', octave: 2, notes: '1 - - 1 - - 5 -', from: 0.45 },
    { instrument: 'kick', notes: 'x . . x . . x .', from: 0.65 },
    { instrument: 'snare', notes: 'o o x o', volume: 0.5, from: 0.8 },
  ],
};
