import type { Sound, Tune } from '@playloft/engine/stage';
import { drums, song } from '../../kits/racing/view/song';

export const SQUEAL: Sound = {
  frequency: 760,
  volume: 0.1,
  wave: 'triangle',
  attack: 0.03,
  sustain: 0.09,
  release: 0.08,
  noise: 0.6,
};
export const TEMPLE_BELL: Sound = {
  frequency: 440,
  volume: 0.45,
  release: 0.7,
  jump: 440,
  jumpAfter: 0.05,
};

export const TUNE: Tune = {
  beatsPerMinute: 152,
  chords: song(['Am F G Am Am F G Em', 'F G Em Am F G Am Am', 'Dm Dm Am Am F F E E']),
  voices: [
    ...drums('x . x . x . x .'),
    { instrument: 'bass', octave: 2, notes: '1 8 1 8 1 8 1 8' },
    { instrument: 'marimba', octave: 4, notes: '1 . 5 8 . 5 3 5', volume: 0.8 },
    { instrument: 'strings', octave: 4, notes: '135 - - 135 - - 135 -', from: 0.9, volume: 0.7 },
    {
      instrument: 'lead',
      from: 0.65,
      volume: 0.8,
      notes: song([
        'A4 . C5 D5 E5 - D5 C5 | D5 - C5 A4 - - . . | G4 . A4 C5 D5 - E5 G5 | E5 - - - . . . . | A5 . G5 E5 G5 - E5 D5 | C5 - D5 E5 - - A4 . | D5 . E5 D5 B4 - G4 . | B4 - - - . . . .',
        'A5 - - C6 - - A5 G5 | G5 - - D5 - - E5 G5 | E5 - - G5 - - B5 - | A5 - - - E5 G5 A5 . | C6 - - A5 - - C6 D6 | B5 - - G5 - - D6 - | C6 B5 A5 G5 E5 - G5 - | A5 - - - . . . .',
        'D5 - - - F5 - A5 - | F5 - E5 - D5 - - - | C5 - - - E5 - A5 - | E5 - D5 - C5 - - - | A4 - C5 - F5 - - - | A5 - - - C6 - - - | B5 - - - G#5 - - - | E5 - G#5 - B5 - . .',
      ]),
    },
  ],
};
