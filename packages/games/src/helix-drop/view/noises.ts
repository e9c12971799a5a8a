import type { Sound, Tune } from '@playloft/engine/stage';

export const SOUNDS = {
  boing: { frequency: 210, volume: 0.45, release: 0.12, slide: 5 },
  rustle: { frequency: 392, volume: 0.4, wave: 'triangle', release: 0.14, noise: 0.3 },
  peep: {
    frequency: 1500,
    volume: 0.4,
    sustain: 0.05,
    release: 0.1,
    slide: 6,
    jump: 500,
    jumpAfter: 0.07,
  },
  squawk: {
    frequency: 620,
    volume: 0.5,
    wave: 'saw',
    sustain: 0.1,
    release: 0.15,
    slide: -3,
    muffle: 2400,
  },
  timber: { frequency: 110, volume: 0.8, wave: 'saw', release: 0.35, noise: 4, muffle: 1100 },
  whistle: { frequency: 1300, volume: 0.25, sustain: 0.2, release: 0.2, slide: -3 },
} satisfies Record<string, Sound>;

const VERSE = {
  chords: 'G G C G Em C D D',
  notes:
    'D6 B5 G5 . B5 G5 D5 . | G5 . A5 B5 - . D6 . | E6 C6 G5 . C6 G5 E5 . | D5 . G5 B5 - - . . | B5 G5 E5 . G5 E5 B4 . | C5 . E5 G5 - . C6 . | A5 . F#5 . D5 E5 F#5 A5 | D6 - - - . . . .',
};
const CHORUS = {
  chords: 'C D G Em C D G G',
  notes:
    'E5 - G5 - C6 - B5 A5 | F#5 - A5 - D6 - . . | B5 . B5 D6 B5 . G5 . | E5 - G5 B5 - - . . | C6 . B5 . A5 . G5 E5 | D5 . F#5 . A5 - B5 A5 | G5 - D5 . B4 . D5 . | G5 - - - . . . .',
};
const FORM = [VERSE, VERSE, CHORUS, VERSE, CHORUS];

export const TUNE: Tune = {
  beatsPerMinute: 126,
  chords: FORM.map(({ chords }) => chords).join(' '),
  voices: [
    { instrument: 'bass', octave: 2, notes: '1 . . 5 8 . 5 .' },
    { instrument: 'marimba', notes: FORM.map(({ notes }) => notes).join(' | ') },
    { instrument: 'guitar', octave: 4, notes: '. 135 . 135', from: 0.3, volume: 0.6 },
    { instrument: 'kick', notes: 'x . . .', from: 0.5 },
    { instrument: 'hat', notes: '. o x o', from: 0.5 },
    { instrument: 'flute', octave: 5, notes: '5 - - - 3 - - -', from: 0.9, volume: 0.5 },
  ],
};
