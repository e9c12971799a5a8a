import type { Sound, Tune } from '@playloft/engine/stage';

export const SOUNDS = {
  phut: { frequency: 260, volume: 0.3, release: 0.07, slide: -6, noise: 2, muffle: 2000 },
  splat: { frequency: 420, volume: 0.35, wave: 'triangle', release: 0.08, slide: 9, noise: 0.6 },
  tink: { frequency: 1700, volume: 0.2, wave: 'triangle', release: 0.07 },
  glug: { frequency: 130, volume: 0.4, wave: 'saw', release: 0.14, slide: 2, muffle: 800 },
  bleep: {
    frequency: 660,
    volume: 0.35,
    wave: 'triangle',
    sustain: 0.1,
    release: 0.12,
    jump: 440,
    jumpAfter: 0.07,
  },
} satisfies Record<string, Sound>;

const RIFF = {
  chords: 'Am Am G D Am Am F E',
  notes:
    'A4 . A5 . . E5 G5 . | A5 . . E5 D5 C5 . . | G4 . G5 . . D5 F5 . | F#5 - D5 . A4 . . . | A4 . A5 . . E5 G5 . | C6 . B5 . A5 G5 . . | F5 . A5 . C6 . A5 . | G#5 - E5 . B4 . . .',
};
const SPLASH = {
  chords: 'F G C Am F G E E',
  notes:
    'C6 - A5 - F5 . A5 C6 | D6 - B5 - G5 . . . | E6 . E6 D6 C6 . G5 . | A5 - C6 - E5 - . . | F5 A5 C6 F6 . C6 . A5 | G5 B5 D6 G6 . D6 . B5 | E6 - B5 - G#5 - B5 - | E5 - - - . . . .',
};
const FORM = [RIFF, RIFF, SPLASH, RIFF, SPLASH];

export const TUNE: Tune = {
  beatsPerMinute: 144,
  chords: FORM.map(({ chords }) => chords).join(' '),
  voices: [
    { instrument: 'bass', octave: 2, notes: '1 8 . 1 . 8 1 5' },
    { instrument: 'kick', notes: 'x . . . x . x .', from: 0.2 },
    { instrument: 'hat', notes: '. x', from: 0.2 },
    {
      instrument: 'lead',
      notes: FORM.map(({ notes }) => notes).join(' | '),
      from: 0.4,
      volume: 0.6,
    },
    { instrument: 'snare', notes: '. . x . . o x .', from: 0.6 },
    { instrument: 'guitar', octave: 3, notes: '15 . 15 15 . . 15 .', from: 0.8 },
  ],
};
