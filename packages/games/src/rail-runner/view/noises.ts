import type { Sound, Tune } from '@playloft/engine/stage';

export const SOUNDS = {
  hop: { frequency: 300, volume: 0.35, wave: 'triangle', release: 0.14, slide: 5 },
  scrape: { frequency: 180, volume: 0.35, sustain: 0.15, release: 0.2, noise: 8, muffle: 1500 },
  swish: { frequency: 520, volume: 0.2, attack: 0.02, release: 0.08, noise: 7, muffle: 2600 },
  chink: { frequency: 990, volume: 0.22, release: 0.09, jump: 330, jumpAfter: 0.03 },
  twang: { frequency: 140, volume: 0.55, wave: 'saw', release: 0.35, slide: 4, muffle: 1400 },
  whistle: {
    frequency: 740,
    volume: 0.4,
    wave: 'triangle',
    attack: 0.04,
    sustain: 0.4,
    release: 0.2,
    jump: 190,
    jumpAfter: 0.18,
    noise: 0.1,
  },
} satisfies Record<string, Sound>;

const VERSE = {
  chords: 'Em Em C D Em Em C B',
  notes:
    'E5 . E5 G5 . B5 . A5 | G5 . E5 . D5 E5 - . | C5 . C5 E5 . G5 . A5 | F#5 - D5 . A4 - . . | E5 . E5 G5 . B5 . D6 | B5 . A5 G5 A5 B5 - . | C6 . B5 . G5 . E5 . | F#5 - D#5 - B4 - . .',
};
const CHORUS = {
  chords: 'G D Em C G D C D',
  notes:
    'B5 - - D6 - - B5 . | A5 - - F#5 - - A5 . | G5 . B5 . E6 - D6 B5 | C6 - - G5 - - . . | B5 - - D6 - - G6 . | F#6 - D6 - A5 - B5 . | C6 . C6 B5 A5 . G5 . | A5 - - - . D5 F#5 A5',
};
const FORM = [VERSE, VERSE, CHORUS, VERSE, CHORUS, CHORUS];

export const TUNE: Tune = {
  beatsPerMinute: 156,
  chords: FORM.map(({ chords }) => chords).join(' '),
  voices: [
    { instrument: 'bass', octave: 2, notes: '1 1 8 1 5 1 8 5' },
    { instrument: 'hat', notes: 'x o o o' },
    { instrument: 'kick', notes: 'x . . . x . . x', from: 0.2 },
    { instrument: 'snare', notes: '. . x . . . x o', from: 0.2 },
    {
      instrument: 'lead',
      notes: FORM.map(({ notes }) => notes).join(' | '),
      from: 0.3,
      volume: 0.7,
    },
    { instrument: 'organ', octave: 4, notes: '. 135 . . 135 - . .', from: 0.5, volume: 0.5 },
    { instrument: 'brass', octave: 4, notes: '135 . . . . . . . | . . . . . 135 . 135', from: 0.8 },
  ],
};
