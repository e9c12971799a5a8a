import type { Sound, Tune } from '@playloft/engine/stage';

export const SOUNDS = {
  lay: { frequency: 240, volume: 0.5, wave: 'triangle', release: 0.09, slide: -2, noise: 0.3 },
  dig: { frequency: 120, volume: 0.5, release: 0.14, noise: 5, muffle: 1400 },
  shutter: { frequency: 1400, volume: 0.4, release: 0.1, noise: 6, jump: -700, jumpAfter: 0.04 },
} satisfies Record<string, Sound>;

const MORNING = {
  chords: 'D A Bm G D G Em A',
  notes:
    'F#5 - - A5 - - D6 - | C#6 - - - A5 - . . | B5 - - F#5 - - D5 - | G5 - - - - - . . | A5 - F#5 - D5 - F#5 - | G5 - B5 - D6 - . . | B5 - G5 - E5 - G5 - | A5 - - - - - . .',
};
const EVENING = {
  chords: 'G D Em Bm G D A D',
  notes:
    'B4 - D5 - G5 - - - | F#5 - - - A4 - . . | G4 - B4 - E5 - - - | D5 - - - F#4 - . . | G4 - B4 - D5 - G5 - | A5 - - - F#5 - D5 - | E5 - - - C#5 - - - | D5 - - - - - . .',
};
const FORM = [MORNING, EVENING, MORNING, EVENING];

export const TUNE: Tune = {
  beatsPerMinute: 84,
  chords: FORM.map(({ chords }) => chords).join(' '),
  voices: [
    { instrument: 'guitar', octave: 3, notes: '1 5 8 . 3 . 5 .', volume: 0.7 },
    { instrument: 'piano', notes: FORM.map(({ notes }) => notes).join(' | '), volume: 0.7 },
    { instrument: 'bass', octave: 2, notes: '1 - - - 5 - - .', from: 0.1, volume: 0.6 },
    { instrument: 'strings', octave: 4, notes: '35 - - - - - - -', from: 0.35, volume: 0.5 },
    { instrument: 'bell', octave: 6, notes: '. . 5 . . . 8 .', from: 0.7, volume: 0.4 },
  ],
};
