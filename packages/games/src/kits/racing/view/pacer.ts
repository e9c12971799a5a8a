/** A ghost for a race that has no earlier run to show: the game's own pilot, setting off beside her. */
import { type Bot, clone, createRng, isOver, type Rules } from '@playloft/engine/rules';
import type { Stage } from '@playloft/engine/stage';

/** It shows only once it has drawn clear of her. */
const HIDDEN_TICKS = 45;
/** A longer gap is a jump in a replay, after which it starts afresh. */
const MOST_CATCH_UP_TICKS = 120;

/** A newcomer is left to find her way alone. */
export function createPacer<State extends { clock: number }, Move, Cue, Options>(
  stage: Pick<Stage<State, Move>, 'state' | 'newcomer'>,
  rules: Rules<State, Move, Cue, Options>,
  pilot: Bot<State, Move>,
): () => State | undefined {
  const world = { rng: createRng(1), cue() {} };
  const besideHer = (): { state: State; from: number; clock: number } => ({
    state: clone(stage.state),
    from: stage.state.clock,
    clock: stage.state.clock,
  });
  let pacer = besideHer();
  return () => {
    if (stage.newcomer) return undefined;
    const behind = stage.state.clock - pacer.clock;
    if (behind < 0 || behind > MOST_CATCH_UP_TICKS) pacer = besideHer();
    const { state } = pacer;
    for (; pacer.clock < stage.state.clock; pacer.clock += 1) {
      if (isOver(rules.status(state))) continue;
      const move = pilot(state, world.rng);
      if (move !== undefined) rules.play(state, move, world);
      rules.tick?.(state, world);
    }
    return pacer.clock > pacer.from + HIDDEN_TICKS && !isOver(rules.status(state))
      ? state
      : undefined;
  };
}
