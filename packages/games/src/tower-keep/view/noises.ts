import type { Sound, Tune } from '@playloft/engine/stage';
import type { TowerKind } from '../towers';

export const SHOTS: Partial<Record<TowerKind, Sound>> = {
  sling: { frequency: 520, volume: 0.1, wave: 'triangle', release: 0.05, slide: -8 },
  bucket: { frequency: 150, volume: 0.2, release: 0.12, slide: 4 },
  cone: { frequency: 1400, volume: 0.06, release: 0.1 },
  kite: { frequency: 700, volume: 0.14, release: 0.12, slide: -5, noise: 6 },
  jar: { frequency: 240, volume: 0.1, wave: 'saw', release: 0.08, noise: 1.5 },
};
export const SURF: Sound = {
  frequency: 200,
  volume: 0.4,
  attack: 0.4,
  sustain: 0.3,
  release: 0.8,
  noise: 10,
  muffle: 1200,
};
export const PAT: Sound = {
  frequency: 170,
  volume: 0.5,
  release: 0.1,
  noise: 3,
  muffle: 900,
  jump: 60,
  jumpAfter: 0.06,
};

const PROMENADE = {
  chords: 'A D E A A D E A',
  notes:
    'E5 . A5 C#6 . A5 E5 . | F#5 . A5 D6 - . A5 . | G#5 . B5 E6 . D6 B5 . | C#6 - A5 - . . . . | C#6 C#6 . B5 A5 . E5 . | D5 F#5 . A5 D6 - . . | B5 . G#5 . E5 F#5 G#5 . | A5 - - - . . . .',
};
const BREAKERS = {
  chords: 'F#m D A E F#m D E E',
  notes:
    'F#5 - . A5 C#6 - . . | D6 . C#6 . A5 - F#5 . | E5 - . A5 C#6 - E6 . | B5 - - - G#5 - . . | A5 . C#6 . F#6 - E6 . | D6 - A5 - F#5 - A5 . | G#5 . B5 . E6 . D6 . | B5 - - - . E5 F#5 G#5',
};
const FORM = [PROMENADE, PROMENADE, BREAKERS, PROMENADE, BREAKERS];

export const TUNE: Tune = {
  beatsPerMinute: 122,
  chords: FORM.map(({ chords }) => chords).join(' '),
  voices: [
    { instrument: 'guitar', octave: 4, notes: '. 135 . 135 135 . 135 .', volume: 0.6 },
    { instrument: 'bass', octave: 2, notes: '1 . . 3 5 . 3 .' },
    { instrument: 'steelDrum', notes: FORM.map(({ notes }) => notes).join(' | '), from: 0.4 },
    { instrument: 'hat', notes: 'x o o x o o x o', from: 0.4 },
    { instrument: 'kick', notes: 'x . . x . . x .', from: 0.6 },
    { instrument: 'brass', octave: 4, notes: '135 - . . . . . .', from: 0.9 },
  ],
};
