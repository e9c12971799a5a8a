import type { Sound, Tune } from '@playloft/engine/stage';

export const SOUNDS = {
  plop: { frequency: 330, volume: 0.35, release: 0.09, slide: 7 },
  gulp: {
    frequency: 190,
    volume: 0.6,
    sustain: 0.05,
    release: 0.18,
    slide: -1.2,
    jump: 90,
    jumpAfter: 0.11,
  },
  rubble: {
    frequency: 70,
    volume: 0.8,
    wave: 'saw',
    sustain: 0.2,
    release: 0.5,
    noise: 3,
    muffle: 700,
  },
  burp: {
    frequency: 85,
    volume: 0.6,
    wave: 'saw',
    sustain: 0.28,
    release: 0.12,
    slide: -0.1,
    noise: 0.8,
    muffle: 900,
  },
  sizzle: { frequency: 600, volume: 0.35, sustain: 0.2, release: 0.3, slide: 3, noise: 8 },
} satisfies Record<string, Sound>;

const PROWL = {
  chords: 'Cm Cm Fm Cm Ab G Cm G',
  notes:
    'C5 . Eb5 . G5 F#5 G5 . | . Eb5 . C5 Eb5 - . . | F5 . Ab5 . C6 B5 C6 . | . G5 . Eb5 G5 - . . | Ab5 . G5 Ab5 . Eb5 C5 . | D5 . G5 . B4 - . . | C5 Eb5 G5 C6 . G5 Eb5 . | D5 - . B4 G4 . . .',
};
const FEAST = {
  chords: 'Eb Bb Ab Eb Fm Cm G G',
  notes:
    'G5 - Bb5 - Eb6 - Bb5 . | D6 - Bb5 . F5 - . . | Eb5 . Ab5 . C6 - Ab5 . | Bb5 - G5 - Eb5 - . . | F5 F5 . Ab5 . C6 Ab5 . | G5 G5 . Eb5 . C5 Eb5 . | D5 . F5 . G5 . B5 . | D6 - - . G5 . . .',
};
const FORM = [PROWL, FEAST, PROWL, FEAST, FEAST];

export const TUNE: Tune = {
  beatsPerMinute: 128,
  chords: FORM.map(({ chords }) => chords).join(' '),
  voices: [
    { instrument: 'bass', octave: 2, notes: '1 . 8 1 . 5 . 3' },
    { instrument: 'hat', notes: 'o . x o' },
    {
      instrument: 'organ',
      notes: FORM.map(({ notes }) => notes).join(' | '),
      from: 0.2,
      volume: 0.8,
    },
    { instrument: 'kick', notes: 'x . . x . . x .', from: 0.4 },
    { instrument: 'snare', notes: '. . x .', from: 0.55 },
    { instrument: 'brass', octave: 4, notes: '. . . 135 . . 135 .', from: 0.85 },
  ],
};
