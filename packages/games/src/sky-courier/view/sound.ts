import type { Sound, Tune } from '@playloft/engine/stage';
import { song } from '../../kits/racing/view/song';

export const WHISTLE: Sound = {
  frequency: 1500,
  volume: 0.22,
  attack: 0.15,
  sustain: 0.35,
  release: 0.2,
  slide: 1.2,
  noise: 0.2,
};
export const CLINK: Sound = {
  frequency: 1320,
  volume: 0.3,
  release: 0.22,
  jump: 660,
  jumpAfter: 0.06,
};
export const SPLASH: Sound = {
  frequency: 300,
  volume: 0.35,
  attack: 0.02,
  release: 0.3,
  noise: 8,
  muffle: 2200,
};

export const TUNE: Tune = {
  beatsPerMinute: 116,
  chords: song(['D F#m G A D Bm Em A', 'G A F#m Bm G A D D', 'Bm F#m G D Em F#m G A']),
  voices: [
    { instrument: 'bass', octave: 2, notes: '1 - . 5 8 - 5 .' },
    { instrument: 'guitar', octave: 4, notes: '135 . . 135 . . 135 .' },
    { instrument: 'hat', notes: 'x o o x o o x o', from: 0.3 },
    { instrument: 'kick', notes: 'x . . x . . x .', from: 0.9 },
    {
      instrument: 'steelDrum',
      from: 0.5,
      notes: song([
        'F#5 - A5 - . D6 A5 . | C#6 - - A5 F#5 - . . | G5 - B5 - . D6 B5 . | A5 - - E5 C#5 - . . | D5 F#5 A5 - B5 A5 F#5 . | B5 - F#5 - D5 - . . | E5 G5 B5 - A5 G5 E5 . | A5 - - - . . . .',
        'D6 - - B5 - - G5 . | E6 - - C#6 - - A5 . | C#6 - A5 - F#5 - A5 . | B5 - - - D6 C#6 B5 . | B5 - - G5 - - D6 . | C#6 - - A5 - - E6 . | D6 - A5 - F#5 - E5 . | D5 - - - . . . .',
        'F#5 - - - B5 - - - | A5 - - - F#5 - - - | G5 - - - D5 - - - | F#5 - - - . . . . | E5 - G5 - B5 - - - | F#5 - A5 - C#6 - - - | G5 - B5 - D6 - - - | E6 - C#6 - A5 - . .',
      ]),
    },
  ],
};
