import type { Sound, Tune } from '@playloft/engine/stage';
import type { Weapon } from '../state';

export const CASTS: Partial<Record<Weapon, Sound>> = {
  spark: { frequency: 900, volume: 0.1, release: 0.07, slide: -7 },
  match: { frequency: 400, volume: 0.16, attack: 0.03, release: 0.14, noise: 8 },
  bolt: { frequency: 160, volume: 0.2, wave: 'saw', release: 0.16, noise: 5 },
  bell: { frequency: 587, volume: 0.2, release: 0.6 },
  cracker: { frequency: 500, volume: 0.12, release: 0.25, slide: 3 },
};
export const TINKLE: Sound = { frequency: 1175, volume: 0.14, release: 0.07 };
export const HOOT: Sound = {
  frequency: 310,
  volume: 0.6,
  attack: 0.05,
  sustain: 0.35,
  release: 0.2,
  jump: -60,
  jumpAfter: 0.2,
};

const TIPTOE = {
  chords: 'Bm Bm Em F# Bm G Em F#',
  notes:
    'B4 . D5 . F#5 . F5 F#5 | . . D5 . B4 . . . | E5 . G5 . B5 . A#5 B5 | . . F#5 . C#5 . . . | B5 . F#5 . D5 . B4 . | G5 - B5 - D6 - B5 . | G5 . E5 . B4 . E5 G5 | F#5 - A#5 - C#6 - . .',
};
const CHASE = {
  chords: 'G A Bm Bm G A F# F#',
  notes:
    'D6 - B5 - G5 - B5 D6 | E6 - C#6 - A5 - . . | F#6 - D6 - B5 C#6 D6 . | B5 - - - F#5 - . . | G5 B5 D6 . G6 - D6 . | A5 C#6 E6 . A6 - E6 . | F#6 - C#6 - A#5 - C#6 - | F#5 - - - . . . .',
};
const FORM = [TIPTOE, TIPTOE, CHASE, TIPTOE, CHASE, CHASE];

export const TUNE: Tune = {
  beatsPerMinute: 132,
  chords: FORM.map(({ chords }) => chords).join(' '),
  voices: [
    { instrument: 'bass', octave: 2, notes: '1 . 5 . 8 . 5 .' },
    { instrument: 'bell', notes: FORM.map(({ notes }) => notes).join(' | '), volume: 0.6 },
    { instrument: 'hat', notes: 'o . x .', from: 0.15 },
    { instrument: 'kick', notes: 'x . . . x . . x', from: 0.3 },
    { instrument: 'organ', octave: 3, notes: '135 - - - - - 135 -', from: 0.5, volume: 0.5 },
    { instrument: 'snare', notes: '. . x .', from: 0.7 },
    { instrument: 'strings', octave: 5, notes: '1 3 5 3', from: 0.85, volume: 0.5 },
  ],
};
