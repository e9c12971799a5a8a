/** Plays a recording again, trusting nothing in it. */
import { isOver, type Phase, type Rules, TICKS_PER_SECOND } from './rules';
import { createRun, isCommand, type Recording, type Run, type RunSetup } from './run';

/** Two hours of running clock. */
export const MAX_RUN_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND;
export const MAX_RUN_MOVES = 50_000;

export type Fault = 'too-long' | 'malformed-move' | 'illegal-move' | 'wrong-clock' | 'unfinished';

export type Verdict = { ok: true; score: number; phase: Phase } | { ok: false; fault: Fault };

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

/** The score that a finished recording earns, or why it earns none. */
export function verify(rules: Rules, setup: RunSetup, recording: Recording): Verdict {
  const run = createRun(rules, setup);
  const fault = follow(run, rules, recording);
  if (fault) return { ok: false, fault };
  const status = run.status();
  return isOver(status) ? { ok: true, ...status } : { ok: false, fault: 'unfinished' };
}
