import type { Sound, Tune } from '@playloft/engine/stage';
import { drums, song } from '../../kits/racing/view/song';

export const CHIME: Sound = {
  frequency: 587,
  volume: 0.35,
  release: 0.16,
  jump: 293,
  jumpAfter: 0.03,
};
export const FLARE: Sound = {
  frequency: 180,
  volume: 0.5,
  wave: 'saw',
  attack: 0.05,
  sustain: 0.2,
  release: 0.5,
  slide: 2,
  muffle: 1800,
};
export const RUBBLE: Sound = {
  frequency: 95,
  volume: 0.6,
  release: 0.3,
  noise: 3,
  muffle: 900,
  slide: -0.2,
};

export const TUNE: Tune = {
  beatsPerMinute: 138,
  chords: song(['Dm Dm Gm A Dm Bb A A', 'Gm Dm A Dm Gm Dm Bb A', 'Bb C Dm Dm Bb Gm A A']),
  voices: [
    ...drums('x . . x . . x .'),
    { instrument: 'bass', octave: 2, notes: '1 . . 1 . 5 8 5' },
    { instrument: 'guitar', octave: 3, notes: '1 5 8 5 3 5 8 5', volume: 0.7 },
    { instrument: 'strings', octave: 4, notes: '135 - - - - - - -', from: 0.9, volume: 0.7 },
    {
      instrument: 'flute',
      from: 0.5,
      notes: song([
        'D5 - E5 F5 E5 - D5 . | A5 - - G5 F5 E5 F5 . | G5 - Bb5 - A5 G5 F5 G5 | E5 - C#5 - A4 - . . | D5 - F5 A5 D6 - A5 . | Bb5 - A5 G5 F5 - D5 . | E5 F5 E5 C#5 Bb4 - C#5 . | A4 - - - . . . .',
        'D6 - - Bb5 G5 - Bb5 . | A5 - - F5 D5 - F5 . | E5 G5 Bb5 A5 G5 - E5 . | F5 - A5 - D5 - . . | D6 - - Bb5 G5 A5 Bb5 . | A5 - D6 - A5 - F5 . | F5 G5 F5 D5 Bb5 - G5 . | A5 - C#6 - A5 - . .',
        'F5 - - - D5 - - - | G5 - - - E5 - - - | A5 - - - F5 - E5 - | D5 - - - . . . . | F5 - - - Bb5 - - - | G5 - - - D6 - - - | C#6 - Bb5 - A5 - G5 - | E5 - - - . . . .',
      ]),
    },
  ],
};
