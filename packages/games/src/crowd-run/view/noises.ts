import type { Sound, Tune } from '@playloft/engine/stage';

export const SOUNDS = {
  horn: {
    frequency: 196,
    volume: 0.5,
    wave: 'saw',
    attack: 0.03,
    sustain: 0.2,
    release: 0.2,
    jump: 98,
    jumpAfter: 0.1,
    muffle: 1300,
  },
  yelp: { frequency: 780, volume: 0.18, wave: 'triangle', release: 0.1, slide: -5 },
  clash: { frequency: 1250, volume: 0.18, wave: 'triangle', release: 0.06, noise: 1.5 },
  wallop: { frequency: 62, volume: 0.9, sustain: 0.08, release: 0.4, noise: 2, muffle: 600 },
} satisfies Record<string, Sound>;

const MARCH = {
  chords: 'Dm Dm C Dm F C Dm Dm',
  notes:
    'D4 - . D4 F4 - A4 - | A4 - G4 F4 D4 - . . | C4 - . C4 E4 - G4 - | F4 E4 D4 - - - . . | F4 - . F4 A4 - C5 - | C5 - A4 G4 E4 - G4 - | A4 - F4 - E4 - C4 - | D4 - - - - - . .',
};
const CHANT = {
  chords: 'Bb F Gm Dm Bb F A A',
  notes:
    'D5 - - - Bb4 - D5 - | C5 - - - A4 - . . | Bb4 - A4 - G4 - Bb4 - | A4 - - - F4 - . . | F4 - Bb4 - D5 - F5 - | F5 - C5 - A4 - C5 - | C#5 - - - E5 - C#5 - | A4 - - - . . . .',
};
const FORM = [MARCH, MARCH, CHANT, MARCH, CHANT];

export const TUNE: Tune = {
  beatsPerMinute: 138,
  chords: FORM.map(({ chords }) => chords).join(' '),
  voices: [
    { instrument: 'kick', notes: 'x . . x x . . .' },
    { instrument: 'bass', octave: 2, notes: '1 . . 1 5 . 1 .' },
    { instrument: 'brass', notes: FORM.map(({ notes }) => notes).join(' | '), from: 0.2 },
    { instrument: 'snare', notes: '. . x . . o x o', from: 0.4 },
    { instrument: 'strings', octave: 3, notes: '15 - - - - - - -', from: 0.6 },
    { instrument: 'flute', octave: 5, notes: '8 5 3 5 1 . 5 .', from: 0.9, volume: 0.5 },
  ],
};
