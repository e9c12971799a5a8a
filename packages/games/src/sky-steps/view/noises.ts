import type { Sound, Tune } from '@playloft/engine/stage';

export const SOUNDS = {
  skip: { frequency: 440, volume: 0.3, release: 0.1, slide: 8 },
  fwump: {
    frequency: 150,
    volume: 0.5,
    attack: 0.02,
    release: 0.12,
    slide: 3,
    noise: 5,
    muffle: 1100,
  },
  drum: { frequency: 95, volume: 0.8, release: 0.35, slide: 2.5 },
  drip: { frequency: 880, volume: 0.3, release: 0.08, slide: 14 },
  plummet: { frequency: 900, volume: 0.3, sustain: 0.25, release: 0.15, slide: -3.5 },
} satisfies Record<string, Sound>;

const STROLL = {
  chords: 'F Am Bb C F Dm Gm C',
  notes:
    'A5 - . C6 - . F6 - | E6 - C6 - A5 - . . | Bb5 - . D6 - . F6 - | E6 - - - G5 - . . | A5 . C6 . F6 . A6 - | F6 - D6 - A5 - . . | Bb5 . D6 . G6 - F6 - | E6 - C6 - - - . .',
};
const FLOAT = {
  chords: 'Bb F Gm Dm Bb F C F',
  notes:
    'D6 - - - F6 - - - | C6 - - - A5 - - - | Bb5 - C6 - D6 - G5 - | A5 - - - - - . . | F5 - Bb5 - D6 - F6 - | A6 - - - F6 - C6 - | G5 - C6 - E6 - G6 - | F6 - - - - - . .',
};
const FORM = [STROLL, STROLL, FLOAT, STROLL, FLOAT];

export const TUNE: Tune = {
  beatsPerMinute: 118,
  chords: FORM.map(({ chords }) => chords).join(' '),
  voices: [
    { instrument: 'piano', octave: 3, notes: '1 5 8 5 3 5 8 5', volume: 0.7 },
    {
      instrument: 'flute',
      notes: FORM.map(({ notes }) => notes).join(' | '),
      from: 0.2,
      volume: 0.7,
    },
    { instrument: 'bass', octave: 2, notes: '1 - . . 5 . 1 .', from: 0.4 },
    { instrument: 'hat', notes: '. . o . . o x .', from: 0.55 },
    { instrument: 'strings', octave: 4, notes: '135 - - - - - - -', from: 0.75, volume: 0.6 },
  ],
};
