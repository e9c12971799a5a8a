/**
 * How strongly a log looks copied from another. Only what a hand would not repeat is evidence: the
 * very tick of a move against the clock, and free choices. A puzzle's solution is no evidence.
 */
import type { Fairness } from './fairness';
import { sum } from './lists';
import type { Verified } from './replay';
import { isCommand, type LogEntry } from './run';

/** Evidence is in bits: each halves the chance that two players did this by themselves. */
export const SUSPECT_BITS = 15;
export const CERTAIN_BITS = 30;

/** The opening of a run is enough, and bounds the work. */
const COMPARED_MOVES = 120;
/** Every number of a trace fits in two bytes. */
const TRACE_LIMIT = 0x10000;
const BITS = { sameTick: 3, nextTick: 0.5, otherTick: -2, choice: 1.5, keyPress: 0.5 };
/** A log with no more kinds of move than this says less with each. */
const FEW_KEYS = 8;
/** How many extra moves may be slipped in at one place. */
const LOOK_AHEAD = 4;
const TICKS_APART = 6;
const LEAST_SHARE_MATCHED = 0.7;

/** A log's opening, each move as a number that is equal for equal moves. */
export type Trace = [tick: number, move: number][];

/** FNV-1a, from a given state. */
function hashOf(text: string, from = 0x811c9dc5): number {
  let hash = from;
  for (let index = 0; index < text.length; index += 1) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash ^ (hash >>> 16);
}

/** Fields are added up, so their order is no disguise. */
function numberOf(move: unknown): number {
  if (typeof move !== 'object')
    return hashOf(String(move as string | number | boolean)) & (TRACE_LIMIT - 1);
  let hash = 0;
  for (const name in move) hash += hashOf(String(Object(move)[name]), hashOf(name));
  return hash & (TRACE_LIMIT - 1);
}

export function traceOf(log: LogEntry[]): Trace {
  return log
    .slice(0, COMPARED_MOVES)
    .filter(([tick]) => tick < TRACE_LIMIT)
    .map(([tick, move]) => [tick, numberOf(move)]);
}

/**
 * For each of `mine` that the other log has too, by how many ticks it is later than there. Nothing
 * if too few match, since among a few kinds of move some always do by chance.
 */
function delaysOf(mine: Trace, theirs: Trace): (number | undefined)[] | undefined {
  const delays: (number | undefined)[] = [];
  let [next, drift, missed] = [0, 0, 0];
  for (const [tick, move] of mine) {
    const isMatch = ([at, other]: Trace[number]): boolean =>
      other === move && (next === 0 || Math.abs(tick - at - drift) <= TICKS_APART);
    const skipped = theirs.slice(next, next + LOOK_AHEAD + 1).findIndex(isMatch);
    const match = skipped < 0 ? undefined : theirs[next + skipped];
    if (match) [next, drift] = [next + skipped + 1, tick - match[0]];
    else missed += 1;
    if (mine.length - missed < LEAST_SHARE_MATCHED * mine.length) return undefined;
    delays.push(match && drift);
  }
  return mine.length - missed < LEAST_SHARE_MATCHED * next ? undefined : delays;
}

export interface Suspect {
  trace: Trace;
  /** The evidence if each move matches: for its timing, or else for its choice. */
  weights: { isTimed: boolean; bits: number }[];
}

/** A held key, a pattern of presses and a followed hint repeat by themselves, and weigh nothing. */
export function suspectOf(
  fairness: Fairness,
  log: LogEntry[],
  run: Verified,
  seeds: 'same' | 'different',
): Suspect {
  const trace = traceOf(log);
  const waits = new Set(run.waits.slice(0, COMPARED_MOVES));
  // A puzzle leads everyone the same way: to its solution, and on one seed also astray.
  const isLed = !fairness.retries && (run.phase === 'won' || seeds === 'same');
  const choiceBits =
    new Set(trace.map(([, move]) => move)).size > FEW_KEYS ? BITS.choice : BITS.keyPress;
  const [rhythms, sequences] = [new Set<number>(), new Set<number>()];
  const isNew = (seen: Set<number>, ...parts: number[]): boolean =>
    seen.size < seen.add(parts.reduce((pattern, part) => pattern * TRACE_LIMIT + part)).size;

  const weights = trace.map(([tick, move], index) => {
    const [before, earlier] = [trace[index - 1], trace[index - 2]];
    if (!before || isCommand(log[index]?.[1])) return { isTimed: false, bits: 0 };
    if (!waits.has(index)) {
      const gap = tick - before[0];
      return { isTimed: true, bits: gap > 0 && isNew(rhythms, gap, move) ? BITS.sameTick : 0 };
    }
    const isHinted = log[index - 1]?.[1] === 'hint';
    const isFree = !isLed && !isHinted && isNew(sequences, earlier?.[1] ?? 0, before[1], move);
    return { isTimed: false, bits: isFree ? choiceBits : 0 };
  });
  return { trace, weights };
}

/** The evidence against a run whose log is the very same as another's. */
export function mostEvidence({ weights }: Suspect): number {
  return sum(weights.map(({ bits }) => bits));
}

export function evidenceOf({ trace, weights }: Suspect, original: Trace): number {
  const delays = delaysOf(trace, original);
  if (!delays) return 0;
  const weigh = (missOf: (delay: number, index: number) => number): number =>
    sum(
      weights.map(({ isTimed, bits }, index) => {
        const delay = delays[index];
        if (delay === undefined || bits === 0) return 0;
        const miss = isTimed ? Math.abs(missOf(delay, index)) : 0;
        // Two people on one line are mostly a few ticks apart, which speaks for them.
        return [bits, BITS.nextTick][miss] ?? BITS.otherTick;
      }),
    );
  // Moving one move changes two gaps but one tick. Moving all that follow does the opposite.
  return Math.max(
    weigh((delay) => delay),
    weigh((delay, index) => delay - (delays[index - 1] ?? 0)),
  );
}
