import type { Sound, Tune } from '@playloft/engine/stage';

export const SOUNDS = {
  flick: { frequency: 600, volume: 0.25, release: 0.06, noise: 7 },
  knot: {
    frequency: 523,
    volume: 0.4,
    wave: 'triangle',
    sustain: 0.05,
    release: 0.2,
    jump: 262,
    jumpAfter: 0.06,
  },
  thwack: { frequency: 190, volume: 0.5, release: 0.12, slide: -4, noise: 2.5 },
  crackle: { frequency: 1600, volume: 0.25, release: 0.18, noise: 3 },
} satisfies Record<string, Sound>;

const VALLEY = {
  chords: 'Eb Eb Bb Eb Ab Eb Bb Eb',
  notes:
    'Bb4 - Eb5 - G5 - Bb5 - | G5 - - Eb5 Bb4 - . . | D5 - F5 - Bb5 - Ab5 - | G5 - - - Eb5 - . . | C5 - Eb5 - Ab5 - C6 - | Bb5 - G5 - Eb5 - G5 - | F5 - Bb4 - D5 - F5 - | Eb5 - - - - - . .',
};
const HEIGHTS = {
  chords: 'Cm Gm Ab Eb Cm Fm Bb Bb',
  notes:
    'G5 - - - C6 - - - | Bb5 - G5 - D5 - . . | Eb5 - Ab5 - C6 - Eb6 - | Bb5 - - - G5 - . . | C6 - G5 - Eb5 - C5 - | F5 - Ab5 - C6 - Ab5 - | F5 - D5 - Bb4 - D5 - | F5 - - - - - . .',
};
const FORM = [VALLEY, HEIGHTS, VALLEY, HEIGHTS];

export const TUNE: Tune = {
  beatsPerMinute: 104,
  chords: FORM.map(({ chords }) => chords).join(' '),
  voices: [
    { instrument: 'organ', octave: 3, notes: '. . 135 . . . 135 .', volume: 0.45 },
    { instrument: 'flute', notes: FORM.map(({ notes }) => notes).join(' | '), volume: 0.6 },
    { instrument: 'bass', octave: 2, notes: '1 - . . 5 - . .' },
    { instrument: 'snare', notes: '. . o . . o o .', from: 0.5 },
    { instrument: 'brass', octave: 3, notes: '1 - - 5 8 - - .', from: 0.9, volume: 0.7 },
  ],
};
