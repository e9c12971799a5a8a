import { type Bot, range, sum } from '@playloft/engine/rules';
import { stageAt } from './levels';
import { FLIGHT_TICKS, type Move, type State } from './rules';
import { obstacleAt, placeFacing, turnAt } from './target';

const REACTION_TICKS = 12;
/** How far it misjudges the target's turning, in ticks. That is what ends its run. */
const MISJUDGEMENT_TICKS = 1.6;

/** Throws when the place that it expects to hit is clear. */
export const bot: Bot<State, Move> = ({ begun, step, stage, target }, rng) => {
  if (!begun) return { throw: true };
  if (step.kind !== 'ready' || step.ticks < REACTION_TICKS || rng.chance(0.6)) return undefined;
  const turns = range(FLIGHT_TICKS).map((tick) => turnAt(stageAt(stage), target.ticks + tick));
  const expected = sum(turns) * (1 + (rng.range(-1, 1) * MISJUDGEMENT_TICKS) / FLIGHT_TICKS);
  return obstacleAt(target, placeFacing(target.turned + expected), 0.008)
    ? undefined
    : { throw: true };
};
