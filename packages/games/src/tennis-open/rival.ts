/** A computer plays with the same stick and buttons as a person. */
import { at, lerp, vec } from '@playloft/engine/rules';
import { type Input, inputOf, leanTowards, noInput } from '../kits/cups/input';
import type { Round } from '../kits/cups/tour';
import { endOf, windOf } from './court';
import { meetingFor, REACH } from './players';
import { serverOf } from './scoring';
import { TOSS_TICKS } from './serve';
import type { State } from './state';
import { STYLES } from './styles';

export function inputFor(
  state: State,
  seat: number,
  { skill, style }: Pick<Round, 'skill' | 'style'>,
): Input {
  const { step, stepTicks, rally, players, tally } = state;
  const [player, other] = [at(players, seat), at(players, 1 - seat)];
  const { home, slicing } = at(STYLES, style);
  /** Steady through one stroke, and different for the next. */
  const whim = ((7 * rally.strokes + 3 * tally.points + 5 * tally.lost) % 10) / 10;
  if (step === 'ready' || step === 'serving' || step === 'tossed') {
    const isDue =
      step === 'tossed'
        ? stepTicks >= TOSS_TICKS - 14 * (1 - skill) - 6 * state.faults
        : step === 'ready' || stepTicks > 40;
    const isServing = serverOf(state) === seat;
    return inputOf(
      { x: isServing ? skill * (whim < 0.5 ? -0.7 : 0.7) : 0, y: 0 },
      isServing && isDue,
    );
  }
  const meeting = meetingFor(state, seat);
  if (meeting && rally.ticks < lerp(26, 6, skill)) return noInput();
  if (
    meeting &&
    (player.setTicks > 0 || vec.distance(player, { x: state.ball.x, y: state.ball.z }) < 2 * REACH)
  ) {
    const away = (other.x > 0 ? -1 : 1) * lerp(0.3 + whim * 0.5, 1, skill);
    const isAtNet = Math.abs(other.y) < 6;
    const allowance = away * windOf(state) > 0 ? 0.75 : 1;
    return inputOf(
      { x: away * allowance, y: 0 },
      isAtNet && whim < 0.5,
      !isAtNet && whim < slicing,
    );
  }
  const { x, y } = leanTowards(
    player,
    meeting ?? { x: 0, y: endOf(seat) * home },
    meeting ? 0.3 : 1.5,
  );
  return inputOf({ x, y: -y });
}
