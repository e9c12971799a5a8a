import { type Bot, range } from '@playloft/engine/rules';
import { conditionsOf } from './attempt';
import { BANK_POWER, FLIGHT_TICKS, fly, foresee, launch } from './court';
import { ballFor, type Move, type State } from './rules';

/** Its hand grows less steady with every basket, as a person's does under pressure. */
const TREMBLE_CM_PER_BASKET = 0.9;

function isBlocked({ attempt }: State, move: Move): boolean {
  const ball = ballFor(attempt, move);
  let blocked = false;
  for (const tick of range(attempt.round.guard ? FLIGHT_TICKS : 0))
    fly(
      ball,
      conditionsOf(attempt, attempt.ticks + tick + 1),
      (surface) => (blocked ||= surface === 'guard'),
    );
  return blocked;
}

/** Leads the hoop, allows for the wind, banks where that pays, and waits for a guard to pass. */
export const bot: Bot<State, Move> = (state, rng) => {
  const { attempt, baskets } = state;
  if (attempt.ball || attempt.outcome) return undefined;
  const { pace = 1, bank, slide } = attempt.round;
  const { hoop } = conditionsOf(attempt, attempt.ticks + FLIGHT_TICKS / pace);
  const drift = foresee(launch(0, hoop.z), attempt.wind, FLIGHT_TICKS).x;
  const tremble = Math.min(100, TREMBLE_CM_PER_BASKET * baskets) * rng.range(-1, 1);
  const move = {
    aimCm: Math.round(100 * (hoop.x - drift) + tremble),
    power: bank && !slide ? rng.int(BANK_POWER.least, BANK_POWER.most) : rng.int(-25, 25),
  };
  return isBlocked(state, move) ? undefined : move;
};
