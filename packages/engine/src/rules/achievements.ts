/** Achievements are plain data: conditions on one run, which its replay decides. */
import { follow } from './replay';
import { type GameOptions, isOver, type Rules } from './rules';
import { createRun, type Recording, type RunSetup } from './run';

interface Bounds {
  atLeast?: number;
  atMost?: number;
}

type Plain = string | number | boolean | null | undefined;
type Wanted = Plain | Bounds | AnyPattern;

interface AnyPattern {
  readonly [field: string]: Wanted;
}

type FieldPattern<Value> = Value extends number
  ? number | Bounds
  : Value extends readonly unknown[]
    ? { length: number | Bounds }
    : Value extends object
      ? CuePattern<Value>
      : Value & Plain;

/** Some of a cue's fields, and of theirs. A number may be given as bounds, and a list by its length. */
export type CuePattern<Cue> = unknown extends Cue
  ? AnyPattern
  : Cue extends object
    ? { [Field in keyof Cue]?: FieldPattern<Cue[Field]> }
    : never;

/** It is earned by a finished run that meets every condition given. */
export interface Achievement<Pattern = AnyPattern> {
  /** Lower-case words and hyphens. It is stored, so it never changes. */
  id: string;
  name: string;
  /** What to do, in one sentence. */
  description: string;
  /** A cue that the run gave, `times` times or else once. */
  cue?: Pattern;
  times?: number;
  /** A cue that the run never gave. */
  without?: Pattern;
  won?: true;
  leastScore?: number;
  leastLevel?: number;
  options?: Readonly<GameOptions>;
}

/** A game's list, with its patterns checked against its own cues. */
export type Achievements<Cue> = readonly Achievement<CuePattern<Cue>>[];

function isAsWanted(value: unknown, wanted: Wanted): boolean {
  if (typeof wanted !== 'object' || wanted === null) return value === wanted;
  if (!('atLeast' in wanted || 'atMost' in wanted)) return fits(value, wanted);
  const { atLeast = -Infinity, atMost = Infinity }: Bounds = wanted;
  return typeof value === 'number' && value >= atLeast && value <= atMost;
}

function fits(cue: unknown, pattern: object): boolean {
  if (typeof cue !== 'object' || cue === null) return false;
  return Object.entries(pattern).every(([field, wanted]) =>
    isAsWanted(Reflect.get(cue, field), wanted),
  );
}

/** A world has no end and no replay, so each of its achievements hangs on a single cue. */
export function earnedByCue(achievements: readonly Achievement[], cue: unknown): Achievement[] {
  return achievements.filter((achievement) => achievement.cue && fits(cue, achievement.cue));
}

/** The ids that a recording earns: none if it is faulty, unfinished or resigned. */
export function achievementsIn(
  achievements: readonly Achievement[],
  rules: Rules,
  setup: RunSetup,
  { ticks, log }: Recording,
): string[] {
  const patterns = new Set(achievements.flatMap(({ cue, without }) => [cue, without]));
  const heard: AnyPattern[] = [];
  const run = createRun(rules, setup, {
    onCue(cue) {
      for (const pattern of patterns) if (pattern && fits(cue, pattern)) heard.push(pattern);
    },
  });

  // What an undo takes back never happened, or one feat could be counted over and over.
  const heardBeforeMove: number[] = [];
  for (const [index, [tick, move]] of log.entries()) {
    if (move === 'resign' || follow(run, rules, { ticks: tick, log }, index)) return [];
    if (move === 'undo') heard.length = heardBeforeMove.pop() ?? 0;
    else if (move !== 'hint') heardBeforeMove.push(heard.length);
    if (follow(run, rules, { ticks: tick, log }, index + 1)) return [];
  }
  if (follow(run, rules, { ticks, log }) || !isOver(run.status())) return [];

  const { phase, score } = run.status();
  const countOf = (pattern: AnyPattern): number => heard.filter((one) => one === pattern).length;
  const isEarned = ({ cue, times = 1, without, ...result }: Achievement): boolean =>
    (!cue || countOf(cue) >= times) &&
    (!without || countOf(without) === 0) &&
    (!result.won || phase === 'won') &&
    score >= (result.leastScore ?? 0) &&
    setup.level >= (result.leastLevel ?? 1) &&
    fits(setup.options, result.options ?? {});
  return achievements.filter(isEarned).map(({ id }) => id);
}
