/** A tune as it is stored, and the notes that it stands for. */
import { at, range } from '../../rules';
import type { Instrument } from './instruments';

export interface Voice {
  instrument: Instrument;
  /**
   * One word a step: a note (`F#4`), degrees of the bar's chord (`1`, or `135` together), a drum
   * hit (`x`, or a soft `o`), a hold (`-`) or a rest (`.`). `|` is for the eye. It repeats.
   */
  notes: string;
  /** Where the chord's root lies. */
  octave?: number;
  volume?: number;
  /** It joins in at this intensity, from 0 to 1. */
  from?: number;
}

export interface Tune {
  beatsPerMinute: number;
  /** One for each bar of eight steps, such as `C Am F G`. They set the tune's length. */
  chords: string;
  voices: readonly Voice[];
  /** For a thinking game: silent until the player turns music on. */
  optional?: true;
}

export interface Note {
  voice: Voice;
  hertz: number;
  steps: number;
  /** From 0 to 1. */
  force: number;
}

const STEPS_A_BAR = 8;
const STEPS_A_BEAT = 2;
const LETTERS = 'C.D.EF.G.A.B';
const SOFT_HIT = 0.5;

export function stepSeconds({ beatsPerMinute }: Tune): number {
  return 60 / beatsPerMinute / STEPS_A_BEAT;
}

function wordsOf(line: string): string[] {
  return line.split(/[\s|]+/).filter(Boolean);
}

function semitoneOf(name: string): number {
  return LETTERS.indexOf(at(name, 0)) + Number(name[1] === '#') - Number(name[1] === 'b');
}

function hertzOf(semitone: number, octave: number): number {
  return 440 * 2 ** (octave - 4 + (semitone - 9) / 12);
}

function pitchesOf(word: string, chord: string, octave: number): number[] {
  if (/^[A-G][#b]?\d$/.test(word)) return [hertzOf(semitoneOf(word), Number(word.at(-1)))];
  if (!/^[1358]+$/.test(word)) throw new Error(`"${word}" is not a note, a hit, a hold or a rest`);
  const third = chord.endsWith('m') ? 3 : 4;
  return word.split('').map((degree) => {
    const above = at([0, third, 7, 12], '1358'.indexOf(degree));
    return hertzOf(semitoneOf(chord) + above, octave);
  });
}

/** The notes that begin on each step. It throws on a slip in the writing. */
export function scoreOf({ chords, voices }: Tune): Note[][] {
  const bars = wordsOf(chords);
  const stray = bars.find((chord) => !/^[A-G][#b]?m?$/.test(chord));
  if (stray) throw new Error(`"${stray}" is not a chord`);
  const score = range(bars.length * STEPS_A_BAR).map((): Note[] => []);

  for (const voice of voices) {
    const words = wordsOf(voice.notes);
    if (score.length % words.length !== 0) {
      throw new Error(
        `The ${voice.instrument}'s ${words.length} steps do not fit a tune of ${score.length}`,
      );
    }
    let sounding: Note[] = [];
    score.forEach((notes, step) => {
      const word = at(words, step % words.length);
      if (word === '-') return sounding.forEach((note) => (note.steps += 1));
      const chord = at(bars, Math.floor(step / STEPS_A_BAR));
      const isHit = word === 'x' || word === 'o';
      const pitches = word === '.' ? [] : isHit ? [0] : pitchesOf(word, chord, voice.octave ?? 3);
      const force = word === 'o' ? SOFT_HIT : 1 / Math.sqrt(pitches.length);
      sounding = pitches.map((hertz) => ({ voice, hertz, steps: 1, force }));
      notes.push(...sounding);
    });
  }
  return score;
}
