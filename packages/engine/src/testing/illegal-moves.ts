import {
  at,
  clone,
  createRng,
  createRun,
  follow,
  isCommand,
  isOver,
  range,
  type Recording,
  type Rules,
  type RunSetup,
} from '../rules';
import { digestOf } from './golden';
import { moveSampler } from './random-moves';

const MOMENTS = 6;
const TRIES_A_MOMENT = 24;

export interface Refusal {
  move: unknown;
  /** It changed the state, drew from the rng or gave a cue. */
  leftTrace: boolean;
}

/** Plays on at random from a state, leaving ever longer gaps, and lists the moves that are refused. */
function refusalsFrom(rules: Rules, state: unknown, moves: unknown[]): Refusal[] {
  let cues = 0;
  const world = { rng: createRng(1), cue: (): void => void (cues += 1) };
  const traces = (): string => [digestOf(state), world.rng.cursor, cues].join();

  return moves.flatMap((move, index) => {
    for (const _tick of range(3 * index)) {
      if (rules.status(state).phase === 'running') rules.tick?.(state, world);
    }
    const before = traces();
    if (isOver(rules.status(state)) || rules.play(state, move, world)) return [];
    return { move, leftTrace: traces() !== before };
  });
}

/** The refusals met by straying from a run at several moments. */
export function illegalMovesIn(rules: Rules, setup: RunSetup, { log }: Recording): Refusal[] {
  const run = createRun(rules, setup);
  const sampleMove = moveSampler(rules);
  const rng = createRng(setup.seed);

  return range(MOMENTS).flatMap((moment) => {
    const index = Math.floor((moment * log.length) / MOMENTS);
    const [ticks, last] = at(log, index);
    follow(run, rules, { ticks, log }, index + 1);
    const moves = [last, ...range(TRIES_A_MOMENT).map(() => sampleMove(rng))];
    return refusalsFrom(
      rules,
      clone(run.state),
      moves.filter((move) => !isCommand(move)),
    );
  });
}
