/** A bot with a person's hands: it is a little late against the clock, and now and then it slips. */
import { autoplay, type Bot, type Rng, type Rules, type Run, type RunSetup } from '../rules';
import { randomBot } from './random-moves';

export interface Hands {
  /** Each move against the clock comes up to this many ticks late. */
  lagTicks: number;
  /** The share of its turns on which it makes any legal move. */
  slips: number;
  /** After this many moves it plays carelessly, which ends most games soon. */
  patience: number;
  /** It strays from the bot at least this often, since no two people choose alike for long. */
  movesAlike: number;
}

const MOST_MOVES = 3000;

export function playLikeAPerson(
  rules: Rules,
  bot: Bot,
  setup: RunSetup,
  hands: Hands,
  rng: Rng,
): Run {
  const careless = randomBot(rules);
  let pending: { move: unknown; ticksLeft: number } | undefined;
  let moves = 0;
  let lastSlip = 0;

  const person: Bot = (state) => {
    const isRunning = rules.status(state).phase === 'running';
    if (!isRunning || !pending) {
      const isDue = moves - lastSlip >= hands.movesAlike;
      const isCareless =
        moves > hands.patience || (!isRunning && (isDue || rng.chance(hands.slips)));
      const slip = isCareless ? careless(state, rng) : undefined;
      if (slip !== undefined) lastSlip = moves;
      const move = slip ?? (isCareless && isRunning ? undefined : bot(state, rng));
      const ticksLeft = isRunning ? rng.int(0, hands.lagTicks) : 0;
      pending = move === undefined ? undefined : { move, ticksLeft };
    }
    if (!pending || (pending.ticksLeft -= 1) >= 0) return undefined;
    const { move } = pending;
    pending = undefined;
    moves += 1;
    return move;
  };
  return autoplay(rules, person, setup, () => moves > MOST_MOVES);
}
