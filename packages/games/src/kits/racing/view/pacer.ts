/** A ghost for a race that has no earlier run to show: the game's own pilot, setting off beside her. */
import { type Bot, clone, createRng, isOver, type Rules } from '@playloft/engine/rules';
import type { Stage } from '@playloft/engine/stage';

/** It shows only once it has drawn clear of her. */
const HIDDEN_TICKS = 45;
/** A longer gap is a jump in a replay, after which it starts afresh. */
const MOST_CATCH_UP_TICKS = 120;

/** A newcomer is left to find her way alone. A clock of null has not been started. */
export function createPacer<State extends { clock: number | null }, Move, Cue, Options>(
  stage: Pick<Stage<State, Move>, 'state' | 'newcomer'>,
  rules: Rules<State, Move, Cue, Options>,
  pilot: Bot<State, Move>,
): () => State | undefined {
  const world = { rng: createRng(1), cue() {} };
  const besideHer = (now: number): { state: State; from: number; clock: number } => ({
    state: clone(stage.state),
    from: Math.max(0, now),
    clock: now,
  });
  let pacer: ReturnType<typeof besideHer> | undefined;
  return () => {
    const now = stage.state.clock;
    if (stage.newcomer || now === null) return undefined;
    if (!pacer || now < pacer.clock || now > pacer.clock + MOST_CATCH_UP_TICKS)
      pacer = besideHer(now);
    const { state } = pacer;
    for (; pacer.clock < now; pacer.clock += 1) {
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
