/** How a player runs, and takes her stance beside the ball's path. */
import { at, clamp, lerp, minBy, vec, type Vec } from '@playloft/engine/rules';
import { giftsOf, peopleIn } from '../kits/cups/entrants';
import { leanOf, leanTowards } from '../kits/cups/input';
import { roundOf } from '../kits/cups/tour';
import { endOf, surfaceOf } from './court';
import type { State } from './state';
import { STYLES } from './styles';

const RUN_SPEED = 0.092;
export const REACH = 1.55;
/** This near to the path, her feet do the rest, and the stick is free to aim. */
const SETTLING = 1.25;
const STANCE = 0.75;

export function isComputer(state: State, seat: number): boolean {
  return seat >= peopleIn(state);
}

export function armOf(state: State, seat: number): { speed: number; power: number; touch: number } {
  if (!isComputer(state, seat)) return giftsOf(state, seat);
  const { skill, style } = roundOf(state.level);
  const { power, touch } = at(STYLES, style);
  return {
    speed: lerp(0.5, 0.95, skill),
    power: power * lerp(0.68, 1.08, skill),
    touch: touch * lerp(0.55, 1.15, skill),
  };
}

export function paceOf(state: State, seat: number): number {
  return RUN_SPEED * armOf(state, seat).speed;
}

/** The nearest place on the ball's path that she can get to in time, or else the least late. */
export function meetingFor(state: State, seat: number): Vec | undefined {
  const { rally, step } = state;
  if (step !== 'rally' || rally.striker === seat) return undefined;
  const player = at(state.players, seat);
  const pace = paceOf(state, seat);
  const ahead = rally.meetings.filter(({ ticks }) => ticks > rally.ticks);
  return minBy(ahead, (meeting) => {
    const way = vec.distance(player, meeting);
    return way + 5 * Math.max(0, way - REACH - pace * (meeting.ticks - rally.ticks));
  });
}

export function run(state: State, seat: number): void {
  const player = at(state.players, seat);
  const meeting = meetingFor(state, seat);
  const isSet = meeting !== undefined && vec.distance(player, meeting) < SETTLING;
  const { x, y } = leanOf(player.input);
  let lean: Vec = { x, y: -y };
  if (meeting && player.setTicks === 0) player.wing = meeting.x < player.x ? -1 : 1;
  if (isSet) lean = leanTowards(player, { x: meeting.x - STANCE * player.wing, y: meeting.y }, 1);
  player.setTicks = isSet ? player.setTicks + 1 : 0;
  player.velocity = vec.mix(
    player.velocity,
    vec.scale(lean, paceOf(state, seat)),
    surfaceOf(state.level).footing,
  );
  player.x = clamp(player.x + player.velocity.x, -6.4, 6.4);
  player.y = endOf(seat) * clamp(endOf(seat) * (player.y + player.velocity.y), 1, 13.4);
}
