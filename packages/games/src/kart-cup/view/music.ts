/** A theme for each cup. The bass and chords play on the grid, and the rest join as the race heats up. */
import type { Tune } from '@playloft/engine/stage';
import { drums, song } from '../../kits/racing/view/song';

const SUN: Tune = {
  beatsPerMinute: 148,
  chords: song(['C C F G C Am F G', 'F G Em Am F G C C', 'Am Em F C Dm Em F G']),
  voices: [
    ...drums('x . . x x . . .'),
    { instrument: 'bass', octave: 2, notes: '1 . 1 5 . 8 5 .' },
    { instrument: 'guitar', octave: 4, notes: '. 135 . 135 . 135 . 135' },
    {
      instrument: 'steelDrum',
      from: 0.5,
      notes: song([
        `E5 . G5 . C6 - G5 E5 | G5 - - E5 D5 C5 D5 E5 | F5 . A5 . C6 - A5 F5 | G5 - - - D5 - . . |
         E5 . G5 . C6 - D6 E6 | C6 - - A5 E5 - A5 B5 | C6 - A5 F5 A5 - C6 - | B5 - G5 - D5 - . .`,
        `A5 - - C6 - - A5 - | B5 - - D6 - - B5 - | G5 - B5 - E6 - D6 B5 | C6 - - - A5 - . . |
         A5 - - C6 - - F6 - | D6 - - B5 G5 - A5 B5 | C6 - G5 E5 G5 - E6 - | C6 - - - - - . .`,
        `A4 C5 E5 - . E5 D5 C5 | B4 - - G4 B4 - . . | A4 C5 F5 - . F5 E5 D5 | E5 - - C5 G4 - . . |
         D5 - F5 - A5 - F5 - | E5 - G5 - B5 - G5 - | F5 - A5 - C6 - A5 - | G5 A5 B5 C6 D6 - . .`,
      ]),
    },
    {
      instrument: 'brass',
      octave: 4,
      notes: '135 - . 135 . . . . | . . . . . . 135 .',
      from: 0.7,
      volume: 0.8,
    },
    { instrument: 'marimba', octave: 5, notes: '1 5 8 5 3 5 8 5', from: 0.9, volume: 0.55 },
  ],
};

const LEAF: Tune = {
  beatsPerMinute: 142,
  chords: song(['Am Am F G Am Am F E', 'F G C Am F G Am Am', 'Dm Am Dm Am F C E E']),
  voices: [
    ...drums('x . . . x . . o'),
    { instrument: 'bass', octave: 2, notes: '1 - . 1 5 . 1 8' },
    { instrument: 'piano', octave: 3, notes: '135 - . 358 - . 135 .', volume: 0.8 },
    {
      instrument: 'flute',
      from: 0.5,
      notes: song([
        `A5 - E5 - A5 B5 C6 - | B5 A5 E5 - - - . E5 | F5 - A5 - C6 - A5 - | B5 - G5 - D5 - . . |
         A5 - E5 - A5 B5 C6 - | E6 - D6 C6 A5 - . A5 | C6 - A5 - F5 - A5 - | G#5 - B5 - E5 - . .`,
        `C6 - - A5 C6 - F6 - | D6 - - B5 G5 - B5 D6 | E6 - - C6 G5 - C6 D6 | E6 - C6 - A5 - . . |
         C6 - - A5 C6 - F6 - | D6 - B5 - G5 - B5 - | A5 - C6 B5 A5 - E5 - | A5 - - - - - . .`,
        `D5 . F5 . A5 - G5 F5 | E5 - - - C5 - . . | D5 . F5 . A5 - C6 D6 | E6 - - - A5 - . . |
         F5 G5 A5 - C6 - A5 - | E5 F5 G5 - C6 - G5 - | E5 - G#5 - B5 - D6 - | E6 - - - . . . .`,
      ]),
    },
    { instrument: 'organ', octave: 4, notes: '135 - - - - - . .', from: 0.7, volume: 0.7 },
    { instrument: 'bell', octave: 5, notes: '8 5 3 5', from: 0.9, volume: 0.6 },
  ],
};

const STAR: Tune = {
  beatsPerMinute: 156,
  chords: song(['Em Em C D Em Em C B', 'C D G Em C D Em Em', 'Am Em Am Em C D B B']),
  voices: [
    ...drums('x . x . x . x .'),
    { instrument: 'bass', octave: 2, notes: '1 8 1 8 1 8 5 8', volume: 0.85 },
    { instrument: 'strings', octave: 4, notes: '135 - - - - - - -' },
    {
      instrument: 'lead',
      from: 0.5,
      notes: song([
        `E5 . E5 G5 . B5 - G5 | A5 G5 F#5 G5 E5 - . . | E5 . E5 G5 . C6 - G5 | A5 - F#5 - D5 - . . |
         E5 . E5 G5 . B5 - E6 | D6 B5 A5 B5 G5 - . . | G5 - E5 G5 C6 - B5 A5 | B5 - F#5 - D#5 - . .`,
        `G5 - - C6 - - E6 - | D6 - - A5 - - F#5 - | G5 - B5 - D6 - B5 A5 | B5 - - - E5 - . . |
         G5 - - C6 - - E6 - | F#6 - E6 - D6 - A5 - | B5 - E6 - D6 B5 G5 F#5 | E5 - - - - - . .`,
        `A4 - C5 - E5 - A5 - | G5 - - - E5 - . . | A4 - C5 - E5 - C6 - | B5 - - - G5 - . . |
         C5 E5 G5 C6 G5 E5 G5 - | D5 F#5 A5 D6 A5 F#5 A5 - | B5 - - - F#5 - - - | B4 D#5 F#5 B5 D#6 - . .`,
      ]),
    },
    { instrument: 'guitar', octave: 4, notes: '1 5 8 5 3 5 8 5', from: 0.7, volume: 0.7 },
    { instrument: 'brass', octave: 3, notes: '158 . . 158 . . 158 .', from: 0.9, volume: 0.8 },
  ],
};

export const TUNES: readonly Tune[] = [SUN, LEAF, STAR];
