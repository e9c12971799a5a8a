/** Lays a song out in time: a sound check, a verse, a jam, and the verse again. A step is a quaver. */
import { at, range, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { type Song, SONGS } from './songs';

export const BAR = 8;
const CHORD_STEPS = 4;
const LENGTHS: Record<string, number> = { "'": 1, '': 2, '.': 3, '-': 4, '-.': 6, '--': 8 };
const LETTERS = 'C.D.EF.G.A.B';
const WORD = /([A-Gr])(#?)([,+]?)('|--|-\.|-|\.|)/g;
const INTRO_BARS = 4;
const JAM_BARS = 4;
/** A melody that is shorter than this is sung twice in each verse. */
const LEAST_VERSE_BARS = 10;
const ENCORE_HASTE = 1.28;

export interface Note {
  step: number;
  steps: number;
  pitch: number;
}

export interface Score {
  /** Every song comes round again as an encore, which is faster and has pairs of tiles. */
  isEncore: boolean;
  beatsPerMinute: number;
  stepTicks: number;
  notes: Note[];
  /** One for each half of a bar. */
  chords: string[];
  jam: { from: number; to: number };
  steps: number;
}

export function notesOf(melody: string): { notes: Note[]; steps: number } {
  const notes: Note[] = [];
  let step = 0;
  for (const [, letter = '', sharp, octave, length = ''] of melody.matchAll(WORD)) {
    const steps = LENGTHS[length] ?? 0;
    const pitch =
      LETTERS.indexOf(letter) +
      Number(sharp === '#') +
      12 * (Number(octave === '+') - Number(octave === ','));
    if (letter !== 'r') notes.push({ step, steps, pitch });
    step += steps;
  }
  return { notes, steps: step };
}

function arrange(song: Song, isEncore: boolean): Score {
  const melody = notesOf(song.melody);
  const chords = song.chords.split(/\s+/);
  const rounds = range(melody.steps < LEAST_VERSE_BARS * BAR ? 2 : 1);
  const from = INTRO_BARS * BAR + rounds.length * melody.steps;
  const to = from + JAM_BARS * BAR;
  const starts = [INTRO_BARS * BAR, to].flatMap((start) =>
    rounds.map((round) => start + round * melody.steps),
  );
  const verse = rounds.flatMap(() => chords);
  const turnaround = chords.slice(-2 * JAM_BARS);
  const allChords = [
    ...turnaround,
    ...verse,
    ...turnaround,
    ...verse,
    ...chords.slice(-1),
    ...chords.slice(-1),
  ];
  const beatsPerMinute = Math.round(song.beatsPerMinute * (isEncore ? ENCORE_HASTE : 1));
  return {
    isEncore,
    beatsPerMinute,
    stepTicks: (30 * TICKS_PER_SECOND) / beatsPerMinute,
    notes: starts.flatMap((start) =>
      melody.notes.map((note) => ({ ...note, step: start + note.step })),
    ),
    chords: allChords,
    jam: { from, to },
    steps: allChords.length * CHORD_STEPS,
  };
}

const SCORES = [false, true].flatMap((isEncore) => SONGS.map((song) => arrange(song, isEncore)));

export function scoreFor(level: number): Score {
  return at(SCORES, level - 1);
}

/** The note of the chord at a step that belongs to a lane: its root, third, fifth or octave. */
export function chordNoteAt({ chords }: Score, step: number, lane: number): number {
  const chord = at(chords, Math.floor(step / CHORD_STEPS));
  const root = LETTERS.indexOf(at(chord, 0)) - Number(chord[1] === 'b');
  return (root > 6 ? root - 12 : root) + at([0, chord.endsWith('m') ? 3 : 4, 7, 12], lane);
}
