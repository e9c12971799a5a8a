import type { Sound, Tune } from '@playloft/engine/stage';
import { drums, song } from '../../kits/racing/view/song';

export const SCRAPE: Sound = {
  frequency: 900,
  volume: 0.25,
  wave: 'saw',
  release: 0.1,
  noise: 5,
  muffle: 3200,
};
export const SLIDE_WHISTLE: Sound = {
  frequency: 1300,
  volume: 0.3,
  sustain: 0.3,
  release: 0.2,
  slide: -3,
};
export const LAUNCH: Sound = {
  frequency: 220,
  volume: 0.4,
  wave: 'saw',
  sustain: 0.1,
  release: 0.35,
  slide: 3,
  noise: 1,
  muffle: 2400,
};

/** A circus galop. */
export const TUNE: Tune = {
  beatsPerMinute: 156,
  chords: song(['F F C C C C F F', 'Bb Bb F F C C F F', 'Dm Dm A A Bb F G C']),
  voices: [
    ...drums('x . . . x . . .'),
    { instrument: 'bass', octave: 2, notes: '1 . . . 5 . . .' },
    { instrument: 'organ', octave: 4, notes: '. . 135 . . . 135 135', volume: 0.7 },
    { instrument: 'bell', octave: 5, notes: '8 5 3 5 . . . .', from: 0.9, volume: 0.6 },
    {
      instrument: 'brass',
      from: 0.5,
      notes: song([
        'C5 . F5 G5 A5 . F5 . | A5 G#5 A5 C6 A5 - F5 . | G5 . E5 F5 G5 . C5 . | G5 F#5 G5 Bb5 G5 - E5 . | C5 D5 E5 F5 G5 A5 Bb5 . | C6 . Bb5 . G5 . E5 . | F5 . A5 . C6 B5 C6 A5 | F5 - - . F5 . . .',
        'D6 - - C6 Bb5 . F5 . | D5 F5 Bb5 D6 F6 - D6 . | C6 - - Bb5 A5 . F5 . | C5 F5 A5 C6 A5 - . . | Bb5 . G5 . E5 . G5 . | Bb5 A5 G5 A5 Bb5 - C6 . | A5 . C6 . A5 G5 F5 E5 | F5 - - - . . . .',
        'A5 - F5 - D5 - F5 - | A5 Bb5 A5 G#5 A5 - . . | A5 - E5 - C#5 - E5 - | A5 Bb5 A5 G#5 A5 - . . | Bb5 - - - D6 - - - | C6 - - - A5 - - - | B5 . B5 . D6 . B5 . | C6 Bb5 A5 G5 E5 D5 C5 .',
      ]),
    },
  ],
};
