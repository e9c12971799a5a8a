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

/** A log's opening: each move's tick, and then a number that is equal for equal moves. */
export type Trace = Uint16Array;

const lengthOf = (trace: Trace): number => trace.length / 2;
const tickAt = (trace: Trace, place: number): number => trace[2 * place] ?? 0;
const moveAt = (trace: Trace, place: number): number => trace[2 * place + 1] ?? 0;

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
  const opening = log.slice(0, COMPARED_MOVES).filter(([tick]) => tick < TRACE_LIMIT);
  const trace = new Uint16Array(2 * opening.length);
  opening.forEach(([tick, move], place) => {
    trace[2 * place] = tick;
    trace[2 * place + 1] = numberOf(move);
  });
  return trace;
}

/** Where the trace has this move, at `next` or soon after. Its first match may come at any tick. */
function placeOf(trace: Trace, next: number, move: number, tick: number): number | undefined {
  const end = Math.min(lengthOf(trace), next + LOOK_AHEAD + 1);
  for (let place = next; place < end; place += 1) {
    if (moveAt(trace, place) !== move) continue;
    if (next === 0 || Math.abs(tick - tickAt(trace, place)) <= TICKS_APART) return place;
  }
  return undefined;
}

/**
 * For each of `mine` that the other log has too, by how many ticks it is later than there. Nothing
 * if too few match, since among a few kinds of move some always do by chance.
 */
function delaysOf(mine: Trace, theirs: Trace): (number | undefined)[] | undefined {
  const count = lengthOf(mine);
  const delays: (number | undefined)[] = [];
  let [next, drift, missed] = [0, 0, 0];
  for (let index = 0; index < count; index += 1) {
    const tick = tickAt(mine, index);
    const place = placeOf(theirs, next, moveAt(mine, index), tick - drift);
    if (place === undefined) missed += 1;
    else [next, drift] = [place + 1, tick - tickAt(theirs, place)];
    if (count - missed < LEAST_SHARE_MATCHED * count) return undefined;
    delays.push(place === undefined ? undefined : drift);
  }
  return count - missed < LEAST_SHARE_MATCHED * next ? undefined : delays;
}

export interface Suspect {
  fairness: Fairness;
  log: LogEntry[];
  trace: Trace;
  run: Verified;
  /** Her seed, beside that of the run that she is compared with. */
  seeds: 'same' | 'different';
}

/** The evidence if a move matches: for its timing, or else for its choice. */
interface Weight {
  isTimed: boolean;
  bits: number;
}

function hasManyKinds(trace: Trace): boolean {
  const kinds = new Set<number>();
  return trace.some((move, index) => index % 2 === 1 && kinds.add(move).size > FEW_KEYS);
}

/** A held key, a pattern of presses and a followed hint repeat by themselves, and weigh nothing. */
function* weightsOf({ fairness, log, trace, run, seeds }: Suspect): Generator<Weight> {
  // A puzzle leads everyone the same way: to its solution, and on one seed also astray.
  const isLed = !fairness.retries && (run.phase === 'won' || seeds === 'same');
  const choiceBits = hasManyKinds(trace) ? BITS.choice : BITS.keyPress;
  const waits = run.waits.slice(0, COMPARED_MOVES);
  const [rhythms, sequences] = [new Set<number>(), new Set<number>()];

  for (let index = 0; index < lengthOf(trace); index += 1) {
    const isNewAfter = (seen: Set<number>, before: number): boolean =>
      seen.size < seen.add(before * TRACE_LIMIT + moveAt(trace, index)).size;
    if (index === 0 || isCommand(log[index]?.[1])) {
      yield { isTimed: false, bits: 0 };
    } else if (waits.includes(index)) {
      const lastTwo = moveAt(trace, index - 2) * TRACE_LIMIT + moveAt(trace, index - 1);
      const isFree = !isLed && log[index - 1]?.[1] !== 'hint' && isNewAfter(sequences, lastTwo);
      yield { isTimed: false, bits: isFree ? choiceBits : 0 };
    } else {
      const gap = tickAt(trace, index) - tickAt(trace, index - 1);
      yield { isTimed: true, bits: gap > 0 && isNewAfter(rhythms, gap) ? BITS.sameTick : 0 };
    }
  }
}

/** Whether it would be suspect if another run had the very same log. */
export function isTelling(suspect: Suspect): boolean {
  let total = 0;
  for (const { bits } of weightsOf(suspect)) {
    total += bits;
    if (total >= SUSPECT_BITS) return true;
  }
  return false;
}

export function evidenceOf(suspect: Suspect, original: Trace): number {
  const delays = delaysOf(suspect.trace, original);
  if (!delays) return 0;
  const weights = [...weightsOf(suspect)];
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
