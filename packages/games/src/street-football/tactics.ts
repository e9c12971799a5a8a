/** Where players go without the ball, and what a computer does with it. */
import { at, clamp, lerp, minBy, type Rng, vec, type Vec } from '@playloft/engine/rules';
import { type Input, inputOf, leanTowards } from '../kits/cups/input';
import type { Round } from '../kits/cups/tour';
import {
  A_SIDE,
  GOAL_HALF_WIDTH,
  goalFor,
  HALF_LENGTH,
  isKeeper,
  outfieldOf,
  teamOf,
  wayOf,
  withinCage,
} from './cage';
import { receiverFor, roomAlong } from './kicks';
import type { Player, State } from './state';

/** How far forward each plays, how hard it tackles, how soon it passes, and from where it shoots. */
const STYLES = [
  { line: 0, bite: 0.6, passing: 1, range: 8 },
  { line: 0, bite: 1, passing: 0.7, range: 12.5 },
  { line: -3.5, bite: 0.8, passing: 1, range: 9 },
  { line: 1, bite: 0.8, passing: 1.7, range: 8 },
  { line: 2, bite: 1.7, passing: 1.5, range: 9.5 },
];
/** Two backs and two forwards, as they attack towards +x. */
const FORMATION: readonly Vec[] = [
  { x: -7, y: -3.6 },
  { x: -7, y: 3.6 },
  { x: 2.5, y: -4.6 },
  { x: 2.5, y: 4.6 },
];
const RUN_TICKS = 130;

export type Mind = Pick<Round, 'skill' | 'style'>;

export function placeOf(id: number): Vec {
  return FORMATION[(id % A_SIDE) - 1] ?? { x: 1 - HALF_LENGTH, y: 0 };
}

export function nearestTo(state: State, team: number, spot: Vec): Player {
  return (
    minBy(
      outfieldOf(state, team),
      (player) => vec.distance(player, spot) + player.slideTicks / 10,
    ) ?? at(state.players, 0)
  );
}

export function ballAhead({ ball }: State, player: Vec): Vec {
  return withinCage(
    vec.add(ball, vec.scale(ball.velocity, Math.min(25, 4 * vec.distance(ball, player)))),
    0.4,
  );
}

/** A keeper covers the angle, and goes for a shot once she has seen it. A wall's rebound fools her. */
export function keeperSpot({ ball }: State, keeper: Player): Vec {
  const x = (1 - HALF_LENGTH) * wayOf(teamOf(keeper.id));
  const ticks = (x - ball.x) / ball.velocity.x;
  const isComing =
    ball.holder === null && ball.ticks > (ball.isOffWall ? 22 : 2) && ticks > 0 && ticks < 50;
  const y = isComing ? ball.y + ball.velocity.y * ticks : 0.25 * ball.y;
  return { x, y: clamp(y, -GOAL_HALF_WIDTH, GOAL_HALF_WIDTH) };
}

export function offBallSpot(state: State, player: Player, { style }: Mind): Vec {
  const { ball, ticks } = state;
  const team = teamOf(player.id);
  const way = wayOf(team);
  const home = placeOf(player.id);
  const along = ball.x * way;
  const isForward = home.x > 0;
  if (teamOf(ball.holder ?? ball.kicker) !== team) {
    const x = Math.min(
      0.6 * along + home.x + at(STYLES, style).line,
      isForward ? along + 3 : along - 2,
    );
    return withinCage({ x: x * way, y: 0.55 * home.y + 0.3 * ball.y }, 2.5);
  }
  // The forwards take turns to run in behind, and to come wide for a pass.
  const isRunning = isForward && (Math.floor(ticks / RUN_TICKS) + player.id) % 2 === 0;
  const x = along + (isRunning ? 9 : isForward ? 3 : -5.5);
  return withinCage({ x: x * way, y: home.y * (isRunning ? 0.5 : 1.3) }, 3);
}

/** The stick and buttons with which a computer plays its chosen player. */
export function inputFor(state: State, team: number, { skill, style }: Mind, rng: Rng): Input {
  const { ball } = state;
  const { bite, passing, range: shootingRange } = at(STYLES, style);
  const player = at(state.players, at(state.teams, team).chosen);
  if (ball.holder !== player.id) {
    const isTheirs = ball.holder !== null && teamOf(ball.holder) !== team && !isKeeper(ball.holder);
    const slides =
      isTheirs && vec.distance(player, ball) < 2.2 && rng.chance(bite * lerp(0.004, 0.035, skill));
    const spot =
      ball.holder !== null && isKeeper(ball.holder)
        ? offBallSpot(state, player, { skill, style })
        : ballAhead(state, player);
    return inputOf(leanTowards(player, spot, 0.3), slides);
  }
  const goal = goalFor(team);
  const marker = nearestTo(state, 1 - team, player);
  const pressure = vec.distance(marker, player);
  if (vec.distance(player, goal) < shootingRange && rng.chance(lerp(0.03, 0.2, skill)))
    return inputOf({ x: wayOf(team), y: 0 }, true);
  const forward = vec.normalize(vec.subtract(goal, player));
  const mate = receiverFor(state, player, forward);
  const isOn = mate !== undefined && ball.ticks > 14 && roomAlong(state, player, mate) > 1.3;
  if (isOn && rng.chance(passing * (pressure < 3 ? lerp(0.02, 0.12, skill) : 0.008)))
    return inputOf(forward, false, true);
  const swerve = vec.scale(
    vec.normalize(vec.subtract(player, marker)),
    skill * clamp(1.3 - pressure / 3, 0, 0.9),
  );
  return inputOf(vec.normalize(vec.add(forward, swerve)));
}
