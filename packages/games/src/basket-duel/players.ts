/** Running, jumping, spinning and reaching. */
import { at, clamp, lerp, type World } from '@playloft/engine/rules';
import { giftsOf, peopleIn } from '../kits/cups/entrants';
import { FULL_LEAN } from '../kits/cups/input';
import { roundOf } from '../kits/cups/tour';
import { GRAVITY, HOOP, LEFT_WALL, lobTo } from './court';
import type { Act, Cue, Player, State } from './state';

const RUN_SPEED = 0.064;
export const JUMP_SPEED = 0.108;
/** Her hands, above her feet. */
export const HANDS = 2.35;
export const DUNK_RANGE = 1.9;
export const DUNK_TICKS = 26;
export const DRIBBLE_TICKS = 36;
export const ARM = 1;
export const HOT_STREAK = 3;
const CONTACT = 0.62;
const LASTS: Record<Act, number> = {
  free: Infinity,
  spinning: 18,
  reaching: 10,
  stumbling: 30,
  dunking: DUNK_TICKS + 1,
  following: 18,
};

export function talentOf(
  state: State,
  seat: number,
): { speed: number; power: number; touch: number } {
  if (seat < peopleIn(state)) return giftsOf(state, seat);
  const { skill } = roundOf(state.level);
  return {
    speed: lerp(0.66, 1.08, skill),
    power: lerp(0.9, 1.06, skill),
    touch: lerp(0.5, 1.15, skill),
  };
}

export function begin(player: Player, act: Act): void {
  Object.assign(player, { act, actTicks: 0 });
}

/** From 0 in her hand to 1 on the floor. */
export function dribbleOf(ticks: number): number {
  return 1 - Math.abs((2 * (ticks % DRIBBLE_TICKS)) / DRIBBLE_TICKS - 1);
}

export function pressMain(state: State, seat: number, { cue }: World<Cue>): void {
  const player = at(state.players, seat);
  const hasBall = state.holder === seat;
  if (player.y > 0 || player.act === 'stumbling' || (hasBall && state.mustClear)) return;
  player.velocity.y = JUMP_SPEED * Math.sqrt(talentOf(state, seat).power);
  cue({ kind: 'jumped' });
  if (!hasBall || HOOP.x - player.x > DUNK_RANGE * talentOf(state, seat).power)
    return begin(player, 'free');
  begin(player, 'dunking');
  player.velocity = lobTo(player, { x: HOOP.x - 0.5, y: HOOP.y - HANDS + 0.45 }, DUNK_TICKS);
}

export function pressOther(state: State, seat: number, { cue }: World<Cue>): void {
  const player = at(state.players, seat);
  if (player.y > 0 || player.act !== 'free' || player.restTicks > 0) return;
  const hasBall = state.holder === seat;
  begin(player, hasBall ? 'spinning' : 'reaching');
  player.restTicks = hasBall ? 80 : 50;
  if (!hasBall) return;
  player.velocity.x = 1.7 * RUN_SPEED * (player.input.leanX < 0 ? -1 : 1);
  cue({ kind: 'spun' });
}

export function movePlayer(state: State, seat: number): void {
  const [player, other] = [at(state.players, seat), at(state.players, 1 - seat)];
  const { velocity, input, act } = player;
  player.actTicks += 1;
  player.restTicks = Math.max(0, player.restTicks - 1);
  if (player.actTicks >= LASTS[act]) begin(player, act === 'reaching' ? 'stumbling' : 'free');
  if (act !== 'spinning' && act !== 'dunking') {
    const gap = other.x - player.x;
    const isGuarded =
      state.holder === seat &&
      other.y === 0 &&
      other.act !== 'stumbling' &&
      Math.abs(gap) < CONTACT &&
      gap * input.leanX > 0;
    const share = act === 'stumbling' ? 0.15 : isGuarded ? 0.3 : state.holder === seat ? 0.9 : 1;
    const wanted = (share * RUN_SPEED * talentOf(state, seat).speed * input.leanX) / FULL_LEAN;
    velocity.x = lerp(velocity.x, wanted, player.y > 0 ? 0.04 : 0.32);
  }
  velocity.y -= GRAVITY;
  player.x = clamp(player.x + velocity.x, LEFT_WALL + 0.3, HOOP.x + 0.3);
  player.y = Math.max(0, player.y + velocity.y);
  if (player.y === 0) velocity.y = 0;
}
