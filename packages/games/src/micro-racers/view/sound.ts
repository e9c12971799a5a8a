import type { Sound, Tune } from '@playloft/engine/stage';
import { drums, song } from '../../kits/racing/view/song';

export const CLICK: Sound = {
  frequency: 700,
  volume: 0.18,
  wave: 'triangle',
  release: 0.025,
  noise: 1.5,
};
export const ZOOM: Sound = {
  frequency: 420,
  volume: 0.3,
  wave: 'saw',
  sustain: 0.12,
  release: 0.3,
  slide: 5,
  muffle: 2800,
};

export const TUNE: Tune = {
  beatsPerMinute: 160,
  chords: song(['A A D E A F#m Bm E', 'D E A F#m D E A A', 'F#m F#m D D Bm C#m D E']),
  voices: [
    ...drums('x . x . . x . .'),
    { instrument: 'bass', octave: 2, notes: '1 . 8 . 5 . 8 5' },
    { instrument: 'piano', octave: 4, notes: '. 135 . 135 . 135 . 135', volume: 0.7 },
    { instrument: 'bell', octave: 5, notes: '1 3 5 8 . . 5 .', from: 0.9, volume: 0.6 },
    {
      instrument: 'marimba',
      from: 0.5,
      notes: song([
        'E5 E5 A5 . C#6 . A5 . | B5 A5 E5 . C#5 . E5 . | F#5 F#5 A5 . D6 . A5 . | B5 . G#5 . E5 . . . | E5 E5 A5 . C#6 D6 E6 . | C#6 . A5 . F#5 . A5 . | B5 C#6 D6 . B5 . F#5 . | G#5 . B5 . E5 . . .',
        'A5 . A5 B5 D6 . A5 . | B5 . B5 C#6 E6 . B5 . | C#6 B5 A5 . E5 . A5 . | C#6 . A5 . F#5 . . . | A5 . A5 B5 D6 . F#6 . | E6 . B5 . G#5 A5 B5 . | C#6 . E6 . C#6 B5 A5 E5 | A5 . . . A4 . . .',
        'F#5 . . F#5 A5 . C#6 . | B5 . A5 . F#5 . . . | D5 . . D5 F#5 . A5 . | G#5 . F#5 . D5 . . . | B4 D5 F#5 B5 . . . . | C#5 E5 G#5 C#6 . . . . | D5 F#5 A5 D6 . . . . | E6 D6 B5 G#5 E5 . . .',
      ]),
    },
  ],
};
