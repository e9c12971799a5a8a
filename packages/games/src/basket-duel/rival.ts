/** A computer plays with the same stick and buttons as a person. */
import { at, lerp, type Rng, TICKS_PER_SECOND } from '@playloft/engine/rules';
import { type Input, inputOf } from '../kits/cups/input';
import type { Round } from '../kits/cups/tour';
import { HOOP, LEFT_WALL, TWO_POINT_LINE } from './court';
import { ARM, dribbleOf, DUNK_RANGE, HANDS } from './players';
import type { Player, State } from './state';

/** Where each likes to shoot from, and how keen she is to reach and to leap. */
const STYLES = [
  { spot: 5.2, reaching: 0.3, leaping: 0.4 },
  { spot: 7.2, reaching: 0.3, leaping: 0.8 },
  { spot: 2.9, reaching: 0.4, leaping: 0.5 },
  { spot: 6, reaching: 1.4, leaping: 0.5 },
  { spot: 7.2, reaching: 0.9, leaping: 1.3 },
];

type Mind = Pick<Round, 'skill' | 'style'>;

function towards(player: Player, x: number, main = false, other = false): Input {
  return inputOf(
    { x: Math.abs(x - player.x) < 0.2 ? 0 : Math.sign(x - player.x), y: 0 },
    main,
    other,
  );
}

function attack(state: State, seat: number, { skill, style }: Mind, rng: Rng): Input {
  const [player, other] = [at(state.players, seat), at(state.players, 1 - seat)];
  if (player.y > 0) return inputOf({ x: 0, y: 0 }, player.velocity.y > lerp(0.05, 0.012, skill));
  if (state.mustClear)
    return towards(
      player,
      LEFT_WALL,
      false,
      Math.abs(other.x - player.x) < 1 && rng.chance(0.1 * skill),
    );
  const { spot } = at(STYLES, style);
  const gap = other.x - player.x;
  const isOpen = gap < -0.2 || gap > 1.5 || other.act === 'stumbling';
  const isThere =
    Math.abs(player.x - spot) < 0.45 ||
    (player.x > HOOP.x - DUNK_RANGE * 0.8 && spot > TWO_POINT_LINE);
  const isLate = state.shotClockTicks < 2 * TICKS_PER_SECOND;
  const shoots = !player.input.main && (isLate || (isThere && rng.chance(isOpen ? 0.3 : 0.03)));
  const spins = !isThere && gap > 0 && gap < 0.9 && rng.chance(lerp(0.01, 0.15, skill));
  return towards(player, spot, shoots, spins);
}

export function inputFor(state: State, seat: number, mind: Mind, rng: Rng): Input {
  const [player, other] = [at(state.players, seat), at(state.players, 1 - seat)];
  const { ball, holder, shot } = state;
  const { reaching, leaping } = at(STYLES, mind.style);
  if (holder === seat) return attack(state, seat, mind, rng);
  if (holder === null) {
    const isDropping =
      (!shot || shot.hasTouched) &&
      ball.y > HANDS &&
      ball.velocity.y < 0 &&
      Math.abs(ball.x - player.x) < 0.6;
    return towards(
      player,
      shot && !shot.hasTouched ? HOOP.x - 1 : ball.x + 12 * ball.velocity.x,
      isDropping && rng.chance(0.2 * mind.skill),
    );
  }
  const gap = Math.abs(other.x - player.x);
  const leaps =
    other.velocity.y > 0 && gap < 1.4 && rng.chance(leaping * lerp(0.008, 0.16, mind.skill));
  const isTimely = dribbleOf(state.ticks + 4) > 0.72 || rng.chance(0.6 * (1 - mind.skill));
  const reaches =
    other.y === 0 && gap < ARM && isTimely && rng.chance(reaching * lerp(0.008, 0.05, mind.skill));
  return towards(
    player,
    Math.max(other.x, TWO_POINT_LINE - 0.6) + lerp(1.7, 0.75, mind.skill),
    leaps,
    reaches,
  );
}
