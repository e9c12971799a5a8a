/** Builds a course from phrases. Places are in tiles, and there are four to a beat. */
import { at, createRng, range, type Rng } from '@playloft/engine/rules';
import { levelAt } from './levels';

export const BEAT = 4;
export const PHRASE = 8 * BEAT;
/** From the floor to the ceiling. */
export const HALL = 7;
export const PIT = -9;
const OPENING = '........';
const FINALE = '....';
const GATE_CENTRES: Record<string, number> = { 1: 2.2, 2: 3.5, 3: 4.7 };
const GATE_HALF_GAP = 1.9;

export interface Column {
  /** Both are measured from the side that is down here. */
  floor: number;
  roof: number;
  isFlipped: boolean;
  isFlight: boolean;
}

export interface Prop {
  kind: 'spike' | 'hanging' | 'cymbal' | 'drum';
  x: number;
  height: number;
}

/** Where a press falls on the music, or where the middle of a gate is. */
export interface Mark {
  kind: 'jump' | 'cymbal' | 'gate';
  x: number;
  height: number;
}

export interface Course {
  /** A letter for each beat: see `levels.ts`. */
  chart: string;
}

export interface Track {
  columns: Column[];
  /** By the beat in which they lie. */
  props: Prop[][];
  marks: Mark[];
}

export function courseFor(level: number, shuffler: Rng | undefined): Course {
  const { phrases, features, staples } = levelAt(level);
  const rng = createRng(level);
  const others = rng.shuffled(staples);
  const list = range(phrases).map((index) =>
    index % 2
      ? at(others, (index >> 1) % others.length)
      : at(features, (index >> 1) % features.length),
  );
  // A recorded run has its pairs of phrases either way round, so that one log fits one ticket.
  const pairs = range(Math.ceil(phrases / 2)).map((pair) => list.slice(2 * pair, 2 * pair + 2));
  return {
    chart: OPENING + pairs.flatMap((pair) => shuffler?.shuffled(pair) ?? pair).join('') + FINALE,
  };
}

function propsOf(letter: string, start: number, floor: number): Prop[] {
  const spikes = (...places: number[]): Prop[] =>
    places.map((place) => ({ kind: 'spike', x: start + place, height: floor }));
  if (letter === 'x') return spikes(1.8);
  if (letter === 'X') return spikes(1.5, 2.1);
  if (letter === 'y') return spikes(3.8);
  if (letter === '_') return spikes(-1.2, -0.4, 0.4, 1.2, 2);
  if (letter === 'p') return [{ kind: 'drum', x: start, height: floor }];
  if (letter === 'o') return [{ kind: 'cymbal', x: start, height: floor + 0.6 }];
  return letter === 'h'
    ? [1, 2, 3].map((place) => ({ kind: 'hanging', x: start + place, height: floor + 1.9 }))
    : [];
}

function layTrack(chart: string): Track {
  const track: Track = { columns: [], props: [], marks: [] };
  let floor = 0;
  let isFlipped = false;
  chart.split('').forEach((letter, beat) => {
    const start = beat * BEAT;
    const gate = GATE_CENTRES[letter];
    const isAloft = letter === 'O' || letter === 'o';
    if (letter === 'F') isFlipped = !isFlipped;
    if (letter === 'd') floor -= 1;
    if ('xXguO'.includes(letter)) track.marks.push({ kind: 'jump', x: start, height: floor });
    if (letter === 'y') track.marks.push({ kind: 'jump', x: start + BEAT / 2, height: floor });
    if (letter === 'o') track.marks.push({ kind: 'cymbal', x: start, height: floor + 0.6 });
    if (gate) track.marks.push({ kind: 'gate', x: start + 0.5, height: gate });
    track.props.push(propsOf(letter, start, floor));

    for (const tile of range(BEAT)) {
      if (letter === 'u' && tile === 2) floor += 1;
      const isPit =
        (letter === 'g' && (tile === 1 || tile === 2)) ||
        (isAloft && (tile > 0 || letter === 'o') && (tile < 3 || chart[beat + 1] === 'o'));
      const column = {
        floor: isPit ? PIT : floor,
        roof: HALL,
        isFlipped,
        isFlight: letter === '~' || gate !== undefined,
      };
      track.columns.push(
        gate && tile === 0
          ? { ...column, floor: gate - GATE_HALF_GAP, roof: gate + GATE_HALF_GAP }
          : column,
      );
    }
  });
  return track;
}

const TRACKS = new WeakMap<Course, Track>();

/** The state holds only the chart, and all the rest follows from that. */
export function trackOf(course: Course): Track {
  const track = TRACKS.get(course) ?? layTrack(course.chart);
  TRACKS.set(course, track);
  return track;
}

export function columnAt({ columns }: Track, x: number): Column {
  return at(columns, Math.max(0, Math.min(columns.length - 1, Math.floor(x))));
}

export function propsNear({ props }: Track, x: number): Prop[] {
  const beat = Math.floor(x / BEAT);
  return props.slice(Math.max(0, beat - 1), beat + 2).flat();
}

export function finishOf({ chart }: Course): number {
  return (chart.length - FINALE.length + 1) * BEAT;
}
