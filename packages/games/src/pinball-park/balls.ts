/** What becomes of each ball: kicks, ramps, the saucer and the drain. */
import { type Body, type Impact, removeBody, wake } from '@playloft/engine/physics';
import { at, PI, vec, type World } from '@playloft/engine/rules';
import { addBall } from './cabinet';
import { award, boardQueue, lightLane } from './park';
import type { Cue, State, Tag } from './state';
import { FLIPPER, LANES, MIDDLE, TABLES } from './tables';

export const RAMP_TICKS = 95;
const SAUCER_TICKS = 55;
const REACH = { mouth: 23, saucer: 14, lane: 12 };
const LEAST_RAMP_SPEED = 230;
const MOST_SPEED = 1050;
const KICK = { bumper: 370, sling: 300, stuck: 150 };
const STUCK = { speed: 12, ticks: 90 };
const GATE_CLEARED_Y = 140;
const RESET_TICKS = 120;

export function rebound(
  state: State,
  { first, second, point, speed }: Impact<Tag>,
  world: World<Cue>,
): void {
  const [ball, other] = first.tag.kind === 'ball' ? [first, second] : [second, first];
  const { kind } = other.tag;
  if (kind === 'target' && state.space.bodies.includes(other)) {
    removeBody(state.space, other);
    state.resetTicks = RESET_TICKS;
    award(state, kind, other, world);
  }
  const away = vec.normalize(vec.subtract(ball, kind === 'bumper' ? other : point));
  const isSlingFace =
    kind === 'sling' && speed > 50 && away.y < 0 && away.x * (MIDDLE - ball.x) > 0;
  if (kind !== 'bumper' && !isSlingFace) return;
  // Never quite straight, or a ball could bounce between two kickers for ever.
  ball.velocity = vec.add(
    ball.velocity,
    vec.scale(vec.rotate(away, world.rng.range(-0.2, 0.2)), KICK[kind]),
  );
  award(state, kind, kind === 'bumper' ? other : point, world);
}

function catchBall(state: State, ball: Body<Tag>, world: World<Cue>): void {
  const { ramps, saucer } = TABLES[state.table];
  const ramp = ramps.findIndex((path) => vec.distance(at(path, 0), ball) < REACH.mouth);
  const isClimbing = ramp >= 0 && -ball.velocity.y > LEAST_RAMP_SPEED;
  if (!isClimbing && vec.distance(saucer, ball) > REACH.saucer) return;
  removeBody(state.space, ball);
  state.riders.push({ ramp: isClimbing ? ramp : null, ticks: 0 });
  if (isClimbing && !state.isTilted) boardQueue(state, { x: ball.x, y: ball.y }, world);
  award(state, isClimbing ? 'ramp' : 'saucer', ball, world);
}

export function roll(state: State, ball: Body<Tag>, world: World<Cue>): void {
  const { tag } = ball;
  if (tag.kind !== 'ball') return;
  const speed = vec.length(ball.velocity);
  if (speed > MOST_SPEED) ball.velocity = vec.scale(ball.velocity, MOST_SPEED / speed);
  if (ball.y < GATE_CLEARED_Y) ball.group = 0;
  wake(state.space, ball);

  const isCradled = ball.y > FLIPPER.y - 40;
  tag.stillTicks = speed < STUCK.speed && !isCradled ? tag.stillTicks + 1 : 0;
  if (tag.stillTicks > STUCK.ticks)
    ball.velocity = vec.fromAngle(world.rng.range(-PI, 0), KICK.stuck);

  const lane = LANES.findIndex((place) => vec.distance(place, ball) < REACH.lane);
  if (lane >= 0 && lane !== tag.lane) lightLane(state, lane, world);
  tag.lane = lane;
  catchBall(state, ball, world);
}

export function carryRiders(state: State, { rng }: World<Cue>): void {
  const { ramps, saucer } = TABLES[state.table];
  for (const rider of state.riders) {
    rider.ticks += 1;
    const path = ramps[rider.ramp ?? -1];
    if (rider.ticks < (path ? RAMP_TICKS : SAUCER_TICKS)) continue;
    state.riders = state.riders.filter((other) => other !== rider);
    if (path) addBall(state, at(path, path.length - 1), { x: 0, y: rng.range(20, 110) });
    else
      addBall(
        state,
        { x: saucer.x, y: saucer.y + REACH.saucer + 2 },
        { x: rng.range(10, 40), y: 130 },
      );
  }
}
