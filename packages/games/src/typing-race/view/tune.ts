import type { Tune } from '@playloft/engine/stage';

export const GALLOP: Tune = {
  beatsPerMinute: 124,
  chords: 'F Bb F C F Bb C F Dm Bb F C Dm Bb C C Bb C F Dm Bb C F F F Bb F C F Bb C F',
  voices: [
    { instrument: 'bass', octave: 2, notes: '1 . . 5 . . 8 .', volume: 0.6 },
    {
      instrument: 'marimba',
      octave: 4,
      notes: '1 3 5 . 8 5 . 3 | 5 . 3 1 . 3 5 . | 8 . 5 8 . 5 3 . | 1 . 3 . 5 - . .',
      volume: 0.5,
    },
    { instrument: 'hat', notes: '. o x . o x . o', from: 0.4, volume: 0.4 },
    { instrument: 'kick', notes: 'x . . x . . x .', from: 0.4, volume: 0.5 },
    {
      instrument: 'flute',
      octave: 5,
      notes: '5 - - 3 1 - . . | 3 - 5 - 8 - - .',
      from: 0.8,
      volume: 0.4,
    },
  ],
};
