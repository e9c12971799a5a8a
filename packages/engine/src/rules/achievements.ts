/** Achievements are plain data: conditions on one run, which its replay decides. */
import { type Verified, verify, type Witness } from './replay';
import type { GameOptions, Rules, Setup } from './rules';
import type { Recording, RunSetup } from './run';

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

type Test = (value: unknown) => boolean;

/** Made once for a replay, which may put thousands of cues to it. */
function testFor(wanted: Wanted): Test {
  if (typeof wanted !== 'object' || wanted === null) return (value) => value === wanted;
  if (!('atLeast' in wanted || 'atMost' in wanted)) return testForFields(wanted);
  const { atLeast = -Infinity, atMost = Infinity }: Bounds = wanted;
  return (value) => typeof value === 'number' && value >= atLeast && value <= atMost;
}

function testForFields(pattern: object): Test {
  const fields = Object.entries(pattern).map(([name, wanted]) => ({ name, test: testFor(wanted) }));
  return (cue) =>
    typeof cue === 'object' &&
    cue !== null &&
    fields.every(({ name, test }) => test((cue as Record<string, unknown>)[name]));
}

function fits(cue: unknown, pattern: object): boolean {
  return testForFields(pattern)(cue);
}

/** A world has no end and no replay, so each of its achievements hangs on a single cue. */
export function earnedByCue(achievements: readonly Achievement[], cue: unknown): Achievement[] {
  return achievements.filter((achievement) => achievement.cue && fits(cue, achievement.cue));
}

/** How many an achievement asks for: cues, else points, else levels. 1 for what is simply done. */
export function goalOf({ times, leastScore, leastLevel }: Achievement): number {
  return times ?? leastScore ?? leastLevel ?? 1;
}

/** By achievement, how near one run came. It reaches the goal only if every condition was met. */
export type Feats = Record<string, number>;

export interface FeatsWitness extends Witness {
  /** Leaves out those at nought, and gives none for a resigned run. */
  featsOf(setup: Setup, ending: Verified): Feats;
}

/** For one replay. */
export function witnessOf(achievements: readonly Achievement[]): FeatsWitness {
  const patterns = new Set(achievements.flatMap(({ cue, without }) => [cue, without]));
  const tests = [...patterns].flatMap((pattern) =>
    pattern ? { pattern, test: testForFields(pattern) } : [],
  );
  const heard: AnyPattern[] = [];
  const heardBeforeMove: number[] = [];
  const countOf = (pattern: AnyPattern): number => heard.filter((one) => one === pattern).length;

  function nearness(achievement: Achievement, setup: Setup, { phase, score }: Verified): number {
    const { cue, times, without, won, leastScore, leastLevel, options = {} } = achievement;
    if (!fits(setup.options, options)) return 0;
    const cues = cue ? countOf(cue) : Infinity;
    const isFaultless = (!without || countOf(without) === 0) && (!won || phase === 'won');
    const isHighEnough = setup.level >= (leastLevel ?? 1);
    const goal = goalOf(achievement);
    if (isFaultless && isHighEnough && cues >= (times ?? 1) && score >= (leastScore ?? 0))
      return goal;
    if (times === undefined && leastScore === undefined)
      return isFaultless && cues > 0 ? Math.min(setup.level, goal - 1) : 0;
    return isHighEnough ? Math.min(times === undefined ? score : cues, goal - 1) : 0;
  }

  return {
    onCue(cue) {
      for (const { pattern, test } of tests) if (test(cue)) heard.push(pattern);
    },
    // What an undo takes back never happened, or one feat could be counted over and over.
    beforeMove(move) {
      if (move === 'undo') heard.length = heardBeforeMove.pop() ?? 0;
      else if (move !== 'hint') heardBeforeMove.push(heard.length);
    },
    featsOf(setup, ending) {
      const feats: Feats = {};
      for (const achievement of ending.resigned ? [] : achievements) {
        const value = nearness(achievement, setup, ending);
        if (value > 0) feats[achievement.id] = value;
      }
      return feats;
    },
  };
}

export function isAchieved(achievement: Achievement, feats: Feats): boolean {
  return (feats[achievement.id] ?? 0) >= goalOf(achievement);
}

/** The ids that a recording earns: none if it is faulty, unfinished or resigned. */
export function achievementsIn(
  achievements: readonly Achievement[],
  rules: Rules,
  setup: RunSetup,
  recording: Recording,
): string[] {
  const witness = witnessOf(achievements);
  const verdict = verify(rules, setup, recording, { witness });
  const feats = verdict.ok ? witness.featsOf(setup, verdict) : {};
  return achievements.filter((one) => isAchieved(one, feats)).map(({ id }) => id);
}
