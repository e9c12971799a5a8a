/** The fight for the ball: shots, dunks, blocks, steals and rebounds. */
import {
  at,
  clamp,
  lerp,
  TICKS_PER_SECOND,
  vec,
  type Vec,
  type World,
} from '@playloft/engine/rules';
import { missBy } from '../kits/cups/tour';
import { BALL_RADIUS, HOOP, lobTo, TWO_POINT_LINE } from './court';
import {
  ARM,
  begin,
  DRIBBLE_TICKS,
  dribbleOf,
  DUNK_TICKS,
  HANDS,
  HOT_STREAK,
  JUMP_SPEED,
  talentOf,
} from './players';
import type { Cue, Player, State } from './state';

export const SHOT_CLOCK_TICKS = 12 * TICKS_PER_SECOND;
/** A shot can be blocked only on its way up. */
const BLOCKABLE_TICKS = 16;

/** From 0, on the floor, to 1 at the top of her jump. */
export function timingOf({ velocity }: Player): number {
  return clamp(1.15 - Math.abs(velocity.y) / JUMP_SPEED, 0, 1);
}

export function takeBall(state: State, seat: number): void {
  if (seat !== state.attacker) state.mustClear = true;
  Object.assign(state, {
    holder: seat,
    attacker: seat,
    shot: null,
    shotClockTicks: SHOT_CLOCK_TICKS,
  });
}

function loosen(state: State, seat: number, velocity: Vec, worth: number): void {
  Object.assign(state, { holder: null, shot: { seat, worth, ticks: 0, hasTouched: false } });
  state.ball.velocity = velocity;
  begin(at(state.players, seat), 'following');
}

function shoot(state: State, seat: number, { rng, cue }: World<Cue>): void {
  const [player, other] = [at(state.players, seat), at(state.players, 1 - seat)];
  const away = Math.abs(HOOP.x - player.x);
  const timing = timingOf(player);
  const crowding = Math.abs(other.x - player.x) < 1.3 ? 0.08 + 0.2 * other.y : 0;
  const touch = talentOf(state, seat).touch * (player.streak >= HOT_STREAK ? 1.6 : 1);
  const spread = ((0.03 + 0.046 * away) * (1 + 3.5 * (1 - timing)) + crowding) / touch;
  const target = { x: HOOP.x + 0.04 + missBy(spread, rng), y: HOOP.y };
  loosen(
    state,
    seat,
    lobTo(state.ball, target, 48 + 4.2 * away),
    player.x < TWO_POINT_LINE ? 2 : 1,
  );
  cue({ kind: 'shot', seat, timing });
}

function stop(state: State, seat: number, kind: 'blocked' | 'stolen', { cue }: World<Cue>): void {
  if (seat === 0) state.stops += 1;
  begin(at(state.players, seat), 'free');
  begin(at(state.players, 1 - seat), 'stumbling');
  if (kind === 'stolen') takeBall(state, seat);
  else
    Object.assign(state, {
      holder: null,
      shot: null,
      ball: { ...state.ball, velocity: { x: -0.07, y: 0.02 } },
    });
  cue({ kind, seat });
}

function isSwatted({ ball }: State, defender: Player): boolean {
  return defender.y > 0.3 && vec.distance(ball, { x: defender.x, y: defender.y + HANDS }) < 0.55;
}

/** True when she has dunked it. */
export function carry(state: State, seat: number, world: World<Cue>): boolean {
  const [player, other] = [at(state.players, seat), at(state.players, 1 - seat)];
  const side = player.velocity.x < -0.01 ? -1 : 1;
  const low = { x: player.x + 0.42 * side, y: lerp(1.05, BALL_RADIUS, dribbleOf(state.ticks)) };
  const high = { x: player.x + (player.act === 'dunking' ? 0.45 : 0.2), y: player.y + HANDS };
  Object.assign(state.ball, vec.mix(state.ball, player.y > 0 ? high : low, 0.55));
  if (player.y === 0 && state.ticks % DRIBBLE_TICKS === DRIBBLE_TICKS / 2)
    world.cue({ kind: 'dribbled' });
  if (state.mustClear && player.x < TWO_POINT_LINE) {
    state.mustClear = false;
    world.cue({ kind: 'cleared' });
  }
  if (player.act === 'dunking') {
    if (other.x > player.x && isSwatted(state, other)) stop(state, 1 - seat, 'blocked', world);
    return player.act === 'dunking' && player.actTicks >= DUNK_TICKS;
  }
  const isLetGo =
    (!player.input.main && player.velocity.y < 0.6 * JUMP_SPEED) ||
    player.velocity.y < -0.6 * JUMP_SPEED;
  const isExposed = player.y === 0 && player.act !== 'spinning' && dribbleOf(state.ticks) > 0.72;
  if (player.y > 0 && isLetGo && !state.mustClear) shoot(state, seat, world);
  else if (
    other.act === 'reaching' &&
    other.actTicks === 4 &&
    isExposed &&
    Math.abs(other.x - state.ball.x) < ARM
  )
    stop(state, 1 - seat, 'stolen', world);
  return false;
}

export function contest(state: State, world: World<Cue>): void {
  const { shot, ball, players } = state;
  if (shot) shot.ticks += 1;
  if (shot && shot.ticks < BLOCKABLE_TICKS && isSwatted(state, at(players, 1 - shot.seat)))
    return stop(state, 1 - shot.seat, 'blocked', world);
  if (shot && !shot.hasTouched) return;
  const gapOf = (seat: number): number => {
    const { x, y, act } = at(players, seat);
    return act === 'stumbling'
      ? Infinity
      : vec.distance(ball, { x, y: clamp(ball.y, y, y + HANDS - 0.3) });
  };
  const nearest = gapOf(0) <= gapOf(1) ? 0 : 1;
  if (gapOf(nearest) < 0.5 && ball.y < HOOP.y - 0.2) takeBall(state, nearest);
}
