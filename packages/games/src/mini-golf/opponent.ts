/** Imagines a fan of putts, refines the best, and then misses by as much as its hands do. */
import {
  at,
  clamp,
  minBy,
  type Opponent,
  range,
  type Rng,
  type Strength,
  TAU,
  vec,
} from '@playloft/engine/rules';
import { BEATS, type Ending, FULL_POWER, FULL_TURN, roll, struck } from './ball';
import { cellAt } from './green';
import { greenNow, type Move, type State } from './match';
import { rivalAt, shakinessAt, type Style } from './rivals';

export const THINKING_TICKS = 50;
const HANDS: Record<
  Strength,
  { fan: number; tries: number; angle: number; power: number; clover: number }
> = {
  easy: { fan: 8, tries: 0, angle: 110, power: 0.7, clover: 0 },
  medium: { fan: 14, tries: 8, angle: 52, power: 0.34, clover: 2 },
  hard: { fan: 22, tries: 24, angle: 16, power: 0.12, clover: 5 },
};

/** About how many cells it leaves to go. */
function costOf(state: State, { angle, power, beat }: Move, cloverWorth: number): number {
  const green = greenNow(state);
  const ball = struck(state.lie, angle, power);
  let bonus = 0;
  let ending: Ending | undefined;
  while (!ending) {
    ending = roll(ball, green, (beat + ball.ticks + 1) % BEATS, (touch) => {
      if (touch === 'clover' && !state.hasClover) bonus = cloverWorth;
    });
  }
  if (ending === 'sunk') return 99;
  return (
    (ending === 'holed'
      ? -5
      : at(green.steps, cellAt(green, ball)) + 0.3 * vec.distance(ball, green.cup)) +
    ball.ticks / 200 -
    bonus
  );
}

function varied({ angle, power, beat }: Move, turn: number, share: number, rng: Rng): Move {
  const stray = (): number => rng.next() - rng.next();
  return {
    angle: (Math.round(angle + turn * stray()) + FULL_TURN) % FULL_TURN,
    power: clamp(Math.round(power * (1 + share * stray())), 1, FULL_POWER),
    beat,
  };
}

export function puttOf(state: State, strength: Strength, style: Style, rng: Rng): Move {
  const { fan, tries, angle, power, clover } = HANDS[strength];
  const toCup = vec.subtract(greenNow(state).cup, state.lie);
  const straight = Math.round((vec.angleOf(toCup) * FULL_TURN) / TAU) + FULL_TURN;
  const beat = (state.beat + THINKING_TICKS) % BEATS;
  const putt = (turn: number, force: number): Move => ({
    angle: Math.round(straight + turn) % FULL_TURN,
    power: force,
    beat,
  });
  const cost = (move: Move): number => costOf(state, move, Math.max(0, clover + style.greed));
  const direct = style.direct.map((force) => putt(0, force));
  const fanned = range(fan - 1).flatMap((ray) =>
    style.fanned.map((force) => putt(((ray + 1) * FULL_TURN) / fan, force)),
  );
  const rough = minBy([...direct, ...fanned], cost) ?? at(direct, 0);
  const best =
    minBy([rough, ...range(tries).map(() => varied(rough, 50, 0.35, rng))], cost) ?? rough;
  const nerves = style.nerves(vec.length(toCup)) * shakinessAt(state.level);
  return varied(best, angle * nerves, power * nerves, rng);
}

export const opponent: Opponent<State, Move> = (state, strength, rng) =>
  puttOf(state, strength, rivalAt(state.level), rng);
