import { MAX_RUN_MOVES, MAX_RUN_TICKS } from './replay';
import { createRng } from './rng';
import { type Bot, isOver, type Rules } from './rules';
import { createRun, type Run, type RunSetup } from './run';

/**
 * Lets a bot play until the run ends, `until` holds, or the bot has no move in a game that waits.
 * The bot is asked once a tick. It has its own rng, since the log must replay without it.
 */
export function autoplay<State, Move, Cue, Options>(
  rules: Rules<State, Move, Cue, Options>,
  bot: Bot<State, Move>,
  setup: RunSetup<Options>,
  until: (run: Run<State, Move>) => boolean = () => false,
): Run<State, Move> {
  const run = createRun(rules, setup);
  const botRng = createRng(~setup.seed);
  const hasRoom = (): boolean => run.ticks < MAX_RUN_TICKS && run.log.length < MAX_RUN_MOVES;
  while (!isOver(run.status()) && hasRoom() && !until(run)) {
    const move = bot(run.state, botRng);
    const moved = move !== undefined && run.play(move);
    if (!run.tick() && !moved) break;
  }
  return run;
}
