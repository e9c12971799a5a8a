import type { Sound, Tune } from '@playloft/engine/stage';

export const SOUNDS = {
  cluck: {
    frequency: 480,
    volume: 0.25,
    wave: 'triangle',
    sustain: 0.04,
    release: 0.08,
    jump: 260,
    jumpAfter: 0.06,
  },
  ptoo: { frequency: 380, volume: 0.08, release: 0.06, slide: 10 },
  squeak: { frequency: 1300, volume: 0.18, release: 0.14, slide: -6 },
  crow: {
    frequency: 520,
    volume: 0.45,
    wave: 'saw',
    sustain: 0.35,
    release: 0.25,
    jump: 260,
    jumpAfter: 0.12,
    muffle: 2200,
  },
} satisfies Record<string, Sound>;

const REEL = {
  chords: 'G G C D G Em D G',
  notes:
    'G4 B4 D5 B4 G5 . D5 . | E5 D5 B4 D5 G4 - . . | C5 E5 G5 E5 C5 . E5 . | D5 F#5 A5 F#5 D5 - . . | B5 . G5 A5 B5 . G5 . | E5 G5 B5 G5 E5 - . . | F#5 . D5 . A4 B4 C5 A4 | G4 - B4 - G4 - . .',
};
const SWING = {
  chords: 'C C G G A A D D',
  notes:
    'E5 - G5 - C6 - G5 E5 | G5 - - - E5 - . . | D5 - G5 - B5 - G5 D5 | G5 - - - . . . . | C#5 E5 A5 . A5 . E5 . | C#6 - A5 - E5 - . . | D6 . C6 . A5 . F#5 . | D5 - - - . . . .',
};
const FORM = [REEL, REEL, SWING, REEL, SWING];

export const TUNE: Tune = {
  beatsPerMinute: 134,
  chords: FORM.map(({ chords }) => chords).join(' '),
  voices: [
    { instrument: 'bass', octave: 2, notes: '1 . . . 5 . . .' },
    { instrument: 'guitar', octave: 4, notes: '. . 135 . . . 135 135', volume: 0.7 },
    { instrument: 'strings', notes: FORM.map(({ notes }) => notes).join(' | '), from: 0.25 },
    { instrument: 'snare', notes: '. . o . . . x o', from: 0.5 },
    { instrument: 'guitar', octave: 5, notes: '1 3 5 1 3 5 8 5', from: 0.8, volume: 0.4 },
  ],
};
