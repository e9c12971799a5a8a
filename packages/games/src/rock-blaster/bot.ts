/** Steps out of the way of what is coming, shoots what is nearest, and cooks when it is quiet. */
import { type Bot, clamp, minBy, type Vec, vec, wrapAngle } from '@playloft/engine/rules';
import { gapBetween, offsetTo } from './field';
import { radiusOf } from './foes';
import type { Move } from './rules';
import { SHIP_RADIUS, SHOT_SPEED, TURN_A_TICK } from './ship';
import type { Foe, Mover, State } from './state';

const TICKS_A_THOUGHT = 3;
const FORESIGHT_TICKS = 42;
const QUIET_GAP = 150;
const SHOOTING_RANGE = 330;

/** The way to go to be missed by it, if it would soon hit. */
function dodgeOf({ ship }: State, threat: Mover, radius: number): Vec | undefined {
  const [offset, closing] = [offsetTo(ship, threat), vec.subtract(threat.velocity, ship.velocity)];
  const soonest = clamp(
    -vec.dot(offset, closing) / (vec.dot(closing, closing) || 1),
    0,
    FORESIGHT_TICKS,
  );
  const nearest = vec.add(offset, vec.scale(closing, soonest));
  return vec.length(nearest) < radius + SHIP_RADIUS + 10 ? vec.scale(nearest, -1) : undefined;
}

function planOf(state: State): { way: Vec; wantsThrust: boolean } {
  const { ship, foes, bolts, kernels } = state;
  const gapOf = (foe: Foe): number => gapBetween(ship, foe) - radiusOf(foe);
  const dodge = [
    ...bolts.map((bolt) => dodgeOf(state, bolt, 4)),
    ...foes
      .filter(({ health, age }) => health > 1 && age >= 0)
      .map((foe) => dodgeOf(state, foe, radiusOf(foe))),
  ].find(Boolean);
  if (dodge) return { way: dodge, wantsThrust: true };
  const foe = minBy(foes, gapOf);
  const kernel = minBy(kernels, (one) => gapBetween(ship, one));
  const isSlow = vec.length(ship.velocity) < 1.8;
  if (kernel && (!foe || (gapOf(foe) > QUIET_GAP && gapBetween(ship, kernel) < QUIET_GAP))) {
    return { way: offsetTo(ship, kernel), wantsThrust: isSlow };
  }
  if (!foe) return { way: vec.fromAngle(ship.angle), wantsThrust: false };
  const lead = vec.scale(foe.velocity, gapBetween(ship, foe) / SHOT_SPEED);
  return {
    way: vec.add(offsetTo(ship, foe), lead),
    wantsThrust: isSlow && gapOf(foe) > SHOOTING_RANGE - 60,
  };
}

export const bot: Bot<State, Move> = (state) => {
  if (state.ticks % TICKS_A_THOUGHT !== 0) return undefined;
  const { way, wantsThrust } = planOf(state);
  const error = wrapAngle(vec.angleOf(way) - state.ship.angle);
  const turn = Math.abs(error) < (TURN_A_TICK * TICKS_A_THOUGHT) / 2 ? 0 : Math.sign(error);
  const thrust =
    (wantsThrust && Math.abs(error) < 1) ||
    state.kernels.some((kernel) => gapBetween(state.ship, kernel) < 36);
  const { helm } = state;
  return turn === helm.turn && thrust === helm.thrust && helm.fire
    ? undefined
    : { turn, thrust, fire: true };
};
