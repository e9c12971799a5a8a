/** Balls in flight, and what they do where they land. */
import { TICKS_PER_SECOND, type Vec, vec, type World } from '@playloft/engine/rules';
import { heightAt } from './arena';
import { bodyOf, isShielded, MAKES } from './robots';
import {
  arenaOf,
  type Ball,
  type Cue,
  type GunId,
  type Robot,
  type Spot,
  type State,
} from './state';

export const GUNS: Record<
  GunId,
  { reload: number; pace: number; coats: number; fan: number; splash: number }
> = {
  marker: { reload: 12, pace: 0.9, coats: 1, fan: 1, splash: 0 },
  scatter: { reload: 36, pace: 0.8, coats: 1, fan: 5, splash: 0 },
  lance: { reload: 44, pace: 1.8, coats: 4, fan: 1, splash: 0 },
  bucket: { reload: 42, pace: 0.55, coats: 2, fan: 1, splash: 2.8 },
};

export const MOST_FRIENDS = 4;
const FRIEND_COATS = 3;
const BARREL_METRES = 6;
/** A ball is tested at least this often along its way, so that it passes through nothing. */
const STRIDE_METRES = 0.3;
const STREAK_TICKS = 3 * TICKS_PER_SECOND;

function touches(ball: Spot, body: Spot, radius: number): boolean {
  return (
    Math.abs(ball.x - body.x) < radius &&
    Math.abs(ball.height - body.height) < 1.4 * radius &&
    vec.distance(ball, body) < radius
  );
}

function remove(state: State, robot: Robot, { cue }: World<Cue>): void {
  state.robots = state.robots.filter((other) => other !== robot);
  cue({ kind: 'shutdown', at: bodyOf(robot) });
}

/** True if that brought it over to her side. */
function coat(state: State, robot: Robot, coats: number, world: World<Cue>): boolean {
  robot.coats += coats;
  if (robot.isFriend && robot.coats >= FRIEND_COATS) remove(state, robot, world);
  if (robot.isFriend || robot.coats < MAKES[robot.kind].coats) return false;
  Object.assign(robot, { isFriend: true, coats: 0 });
  const streak =
    state.ticks - state.lastPainted.ticks < STREAK_TICKS ? state.lastPainted.streak + 1 : 1;
  const points = 10 * MAKES[robot.kind].coats * Math.min(streak, 5);
  const friends = state.robots.filter(({ isFriend }) => isFriend);
  Object.assign(state, {
    score: state.score + points,
    painted: state.painted + 1,
    lastPainted: { ticks: state.ticks, streak },
  });
  world.cue({
    kind: 'painted',
    at: bodyOf(robot),
    robot: robot.kind,
    points,
    streak,
    friends: friends.length,
  });
  const eldest = friends.find((friend) => friend !== robot);
  if (eldest && friends.length > MOST_FRIENDS) remove(state, eldest, world);
  return true;
}

function drench(
  state: State,
  centre: Vec,
  metres: number,
  coats: number,
  world: World<Cue>,
): number {
  const near = state.robots.filter(
    (robot) => !robot.isFriend && vec.distance(robot, centre) < metres,
  );
  return near.filter((robot) => coat(state, robot, coats, world)).length;
}

function strikesPlayer({ player, ticks }: State, ball: Ball, { cue }: World<Cue>): boolean {
  if (!touches(ball, { x: player.x, y: player.y, height: 1.3 }, 0.55)) return false;
  if (ticks < player.safeUntil) return true;
  player.hearts -= 1;
  player.safeUntil = ticks + TICKS_PER_SECOND;
  cue({ kind: 'hurt' });
  return true;
}

function strikes(state: State, ball: Ball, world: World<Cue>): boolean {
  const { from } = ball;
  if (from === 'foe' && strikesPlayer(state, ball, world)) return true;
  const barrel =
    from === 'player' &&
    state.barrels.find(
      (one) => one.from <= state.ticks && touches(ball, { ...one, height: 0.8 }, 0.8),
    );
  if (barrel) {
    barrel.from = state.ticks + 20 * TICKS_PER_SECOND;
    world.cue({
      kind: 'burst',
      at: barrel,
      painted: drench(state, barrel, BARREL_METRES, 8, world),
    });
    return true;
  }
  const robot = state.robots.find(
    (one) =>
      one.isFriend === (from === 'foe') && touches(ball, bodyOf(one), MAKES[one.kind].radius),
  );
  if (!robot) return false;
  const isBlocked =
    isShielded(robot) && vec.dot(vec.fromAngle(robot.angle), vec.normalize(ball.velocity)) < -0.6;
  world.cue({ kind: isBlocked ? 'blocked' : 'hit', at: ball, from });
  if (!isBlocked) coat(state, robot, from === 'player' ? GUNS[state.gun].coats : 1, world);
  return true;
}

/** False once it has landed. */
export function fly(state: State, ball: Ball, world: World<Cue>): boolean {
  const { velocity } = ball;
  const strides = Math.ceil(
    Math.max(vec.length(velocity), Math.abs(velocity.height)) / STRIDE_METRES,
  );
  for (let stride = 0; stride < strides; stride += 1) {
    const before = { x: ball.x, y: ball.y, height: ball.height };
    ball.x += velocity.x / strides;
    ball.y += velocity.y / strides;
    ball.height += velocity.height / strides;
    const isDown = ball.height <= heightAt(arenaOf(state.level), ball);
    if (isDown) world.cue({ kind: 'splat', ball, before });
    if (!isDown && !strikes(state, ball, world)) continue;
    const { splash, coats } = GUNS[state.gun];
    if (ball.from === 'player' && splash > 0) drench(state, ball, splash, coats, world);
    return false;
  }
  return ball.height < 9 && Math.max(Math.abs(ball.x - 20), Math.abs(ball.y - 20)) < 19;
}
