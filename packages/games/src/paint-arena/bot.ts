/** Leads the nearest foe that it can see, and takes the step that keeps it furthest from shots. */
import {
  atan2,
  type Bot,
  clamp,
  maxBy,
  minBy,
  range,
  TAU,
  type Vec,
  vec,
  wrapAngle,
} from '@playloft/engine/rules';
import { canSee, heightAt, wayTo } from './arena';
import { GUNS } from './paint';
import { isShielded, MAKES } from './robots';
import type { Move } from './rules';
import {
  aimOf,
  AIMS,
  arenaOf,
  EYE_METRES,
  MOST_TILT,
  radiansOf,
  type State,
  STILL,
  WALKS,
} from './state';

const THINK_TICKS = 5;
const MOST_TURN = 0.4;

function perilOf({ player, balls, level }: State, way: Vec): number {
  let peril = heightAt(arenaOf(level), vec.add(player, vec.scale(way, 1.5))) > 0 ? 1.5 : 0;
  for (const ball of balls) {
    if (ball.from !== 'foe') continue;
    const offset = vec.subtract(ball, player);
    const drift = vec.scale(vec.subtract(ball.velocity, vec.scale(way, 0.09)), 45);
    peril +=
      4 *
      Math.max(
        0,
        1.2 - vec.length(vec.nearestOnSegment({ x: 0, y: 0 }, offset, vec.add(offset, drift))),
      );
  }
  return peril;
}

function choose(state: State): Move | undefined {
  const { player, robots, ticks, pots } = state;
  if (ticks % THINK_TICKS > 0) return undefined;
  const arena = arenaOf(state.level);
  const foe = minBy(
    robots.filter(({ isFriend }) => !isFriend),
    (robot) =>
      vec.distance(robot, player) +
      (canSee(arena, player, robot) ? 0 : 40) +
      (isShielded(robot) ? 6 : 0),
  );
  if (!foe) return state.hasBegun ? undefined : { walk: STILL, aim: 1, tilt: 0, fire: false };
  const gap = vec.distance(foe, player);
  const sees = canSee(arena, player, foe);
  const line = vec.subtract(vec.add(foe, vec.scale(foe.step, gap / GUNS[state.gun].pace)), player);
  const turn = wrapAngle(vec.angleOf(line) - radiansOf(player.aim));
  const angle = radiansOf(player.aim) + clamp(turn, -MOST_TURN, MOST_TURN);
  const pot =
    player.hearts < 3
      ? minBy(
          pots.filter(({ from }) => from <= ticks),
          (one) => vec.distance(one, player),
        )
      : undefined;
  const wish =
    pot || !sees || gap > 12
      ? wayTo(arena, player, pot ?? foe)
      : vec.scale(vec.normalize(line), gap < 7 ? -1 : 0);
  const wayOf = (walk: number): Vec =>
    vec.fromAngle(angle + (walk * TAU) / WALKS, Number(walk !== STILL));
  const walk =
    maxBy(
      [STILL, ...range(WALKS)],
      (choice) => vec.dot(wish, wayOf(choice)) - perilOf(state, wayOf(choice)),
    ) ?? STILL;
  const tilt =
    clamp(aimOf(atan2(MAKES[foe.kind].height + 0.2 - EYE_METRES, gap)), -MOST_TILT, MOST_TILT) + 0;
  const move = {
    walk,
    tilt,
    aim: (aimOf(angle) + AIMS) % AIMS,
    fire: sees && Math.abs(turn) < MOST_TURN,
  };
  return move.walk === player.walk &&
    move.aim === player.aim &&
    move.tilt === player.tilt &&
    move.fire === player.fire
    ? undefined
    : move;
}

export const bot: Bot<State, Move> = choose;

/** A person dodges only the shots that are on her screen. */
export const shortSighted: Bot<State, Move> = (state) => {
  const ahead = vec.fromAngle(radiansOf(state.player.aim));
  const balls = state.balls.filter(
    (ball) => vec.dot(ahead, vec.normalize(vec.subtract(ball, state.player))) > 0.8,
  );
  return choose({ ...state, balls });
};
