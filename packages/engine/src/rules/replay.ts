/** Plays a recording again, trusting nothing in it. */
import { isOver, type Rules, type Status, TICKS_PER_SECOND } from './rules';
import { createRun, isCommand, type Recording, type Run, type RunSetup } from './run';

/** Two hours of running clock. */
export const MAX_RUN_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND;
export const MAX_RUN_MOVES = 50_000;

export type Fault = 'too-long' | 'malformed-move' | 'illegal-move' | 'wrong-clock' | 'unfinished';

/** What a replay found out about a finished run. */
export interface Verified extends Status {
  /** Undos and hints aside. */
  moves: number;
  /** The places in the log of the moves for which the game stood waiting. */
  waits: number[];
  resigned: boolean;
}

export type Verdict = ({ ok: true } & Verified) | { ok: false; fault: Fault };

/** Looks on during a replay. */
export interface Witness {
  onCue(this: void, cue: unknown): void;
  /** The clock has reached a move or a command of the log, which is played next. */
  beforeMove(move: unknown): void;
}

/** How a run among friends may differ from one that earns coins. */
export interface ReplayTerms {
  freeHelp?: boolean;
  /** Time was called on it, and the score so far counts. */
  mayBeUnfinished?: boolean;
  witness?: Witness;
}

const TICKS_A_STEP = 10;

function runClockTo(run: Run, tick: number): boolean {
  while (run.ticks < tick && run.tick());
  return run.ticks === tick;
}

/**
 * Brings a run forward along a recording, from wherever it stands, and reports what stopped it.
 * It plays no entry beyond the first `moves`, and no tick beyond `ticks`.
 */
export function follow<State, Move>(
  run: Run<State, Move>,
  rules: Pick<Rules<State, Move>, 'move'>,
  { ticks, log }: Recording,
  moves = log.length,
): Fault | undefined {
  if (ticks > MAX_RUN_TICKS || log.length > MAX_RUN_MOVES) return 'too-long';
  for (const [tick, input] of log.slice(run.log.length, moves)) {
    if (tick > ticks || !runClockTo(run, tick)) return 'wrong-clock';
    const move = isCommand(input) ? input : rules.move.safeParse(input).data;
    if (move === undefined) return 'malformed-move';
    if (!run.play(move)) return 'illegal-move';
  }
  return runClockTo(run, ticks) ? undefined : 'wrong-clock';
}

/** A replay in short steps, between which other work can be done. It ends with the verdict. */
export function* replayInSteps(
  rules: Rules,
  setup: RunSetup,
  { ticks, log }: Recording,
  { freeHelp, mayBeUnfinished, witness }: ReplayTerms = {},
): Generator<void, Verdict> {
  if (ticks > MAX_RUN_TICKS || log.length > MAX_RUN_MOVES) return { ok: false, fault: 'too-long' };
  const waits: number[] = [];
  let moves = 0;
  const run: Run = createRun(rules, setup, {
    freeHelp,
    onCue: witness?.onCue,
    onMove(move, phase) {
      if (isCommand(move)) return;
      moves += 1;
      if (phase === 'waiting') waits.push(run.log.length);
    },
  });

  while (run.log.length < log.length || run.ticks < ticks) {
    const played = run.log.length;
    const due = log[played]?.[0] ?? ticks;
    const until = Math.min(due, ticks, run.ticks + TICKS_A_STEP);
    const isMoveDue = until === due || until === ticks;
    if (witness && until === due && runClockTo(run, due)) witness.beforeMove(log[played]?.[1]);
    const fault = follow(run, rules, { ticks: until, log }, isMoveDue ? played + 1 : played);
    if (fault) return { ok: false, fault };
    yield;
  }
  const status = run.status();
  if (!isOver(status) && !mayBeUnfinished) return { ok: false, fault: 'unfinished' };
  return { ok: true, ...status, moves, waits, resigned: log.at(-1)?.[1] === 'resign' };
}

/** The score that a finished recording earns, or why it earns none. */
export function verify(
  rules: Rules,
  setup: RunSetup,
  recording: Recording,
  terms?: ReplayTerms,
): Verdict {
  const steps = replayInSteps(rules, setup, recording, terms);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
