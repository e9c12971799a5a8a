import {
  at,
  autoplay,
  type Bot,
  type Recording,
  type Rules,
  type RunSetup,
} from '@playloft/engine/rules';

/** The bot's run, cut at its start, its middle and its end. */
export function momentsOf(
  rules: Rules,
  bot: Bot,
  setup: RunSetup,
): Record<'start' | 'middle' | 'end', Recording> {
  const { ticks, log } = autoplay(rules, bot, setup);
  const half = log.slice(0, Math.ceil(log.length / 2));
  // The middle of a game that waits for its player is the moment before a move.
  const middleTicks = (log[half.length] ?? at(half, half.length - 1))[0];
  return {
    start: { ticks: 0, log: [] },
    middle: { ticks: middleTicks, log: half },
    end: { ticks, log },
  };
}
