/** The robots, which fight alike for either side. */
import {
  atan2,
  clamp,
  minBy,
  type Strength,
  type Vec,
  vec,
  type World,
  wrapAngle,
} from '@playloft/engine/rules';
import { canSee, shuffle, wayTo } from './arena';
import {
  arenaOf,
  type Cue,
  type Robot,
  type RobotKind,
  type Spot,
  type State,
  velocityOf,
} from './state';

interface Make {
  coats: number;
  /** Metres a tick, of itself and of its shots. */
  pace: number;
  shotPace: number;
  /** How near it likes to be. */
  range: number;
  reload: number;
  fan: number;
  /** The middle of its body, and how far that reaches. */
  height: number;
  radius: number;
}

const PLAIN: Make = {
  coats: 4,
  pace: 0.04,
  shotPace: 0.17,
  range: 9,
  reload: 150,
  fan: 1,
  height: 1.2,
  radius: 0.8,
};

export const MAKES: Record<RobotKind, Make> = {
  rookie: PLAIN,
  dasher: { ...PLAIN, coats: 3, pace: 0.08, range: 2.4, reload: 70, height: 0.9, radius: 0.7 },
  flier: { ...PLAIN, coats: 3, pace: 0.055, height: 3 },
  guard: { ...PLAIN, coats: 6, pace: 0.03, range: 6 },
  sprayer: { ...PLAIN, coats: 8, pace: 0.03, fan: 3, reload: 170, height: 1.35, radius: 0.95 },
  marksman: { ...PLAIN, range: 17, shotPace: 0.42, reload: 210 },
  boss: {
    ...PLAIN,
    coats: 70,
    pace: 0.025,
    range: 11,
    fan: 5,
    reload: 110,
    height: 2.2,
    radius: 1.6,
  },
};

/** A robot shows that it is about to fire for this long. */
export const WIND_UP_TICKS = 45;
const KEENNESS: Record<Strength, number> = { easy: 1, medium: 1.25, hard: 1.55 };
const LOOK_TICKS = 10;

export const bodyOf = ({ x, y, kind }: Robot): Spot => ({ x, y, height: MAKES[kind].height });
export const isShielded = ({ kind, reload }: Robot): boolean =>
  kind === 'guard' && reload > WIND_UP_TICKS;

/** A foe goes for her, unless one of her friends is much nearer. */
function quarryOf({ player, robots }: State, robot: Robot): Spot | undefined {
  const other = minBy(
    robots.filter(({ isFriend }) => isFriend !== robot.isFriend),
    (rival) => vec.distance(rival, robot),
  );
  if (robot.isFriend || (other && 1.7 * vec.distance(other, robot) < vec.distance(player, robot)))
    return other && bodyOf(other);
  return { x: player.x, y: player.y, height: 1.3 };
}

function plan(state: State, robot: Robot, quarry: Spot | undefined): void {
  const { range, pace } = MAKES[robot.kind];
  const arena = arenaOf(state.level);
  const goal = quarry ?? state.player;
  const gap = vec.distance(robot, goal);
  const towards = vec.normalize(vec.subtract(goal, robot));
  const sees = canSee(arena, robot, goal);
  const side = Math.floor(state.ticks / 130 + robot.id / 3) % 2 ? 0.6 : -0.6;
  let way: Vec = { x: -side * towards.y, y: side * towards.x };
  if (!sees || gap > range) way = wayTo(arena, robot, goal);
  else if (gap < 0.6 * range) way = vec.subtract(way, vec.scale(towards, 0.6));
  for (const other of [state.player, ...state.robots]) {
    if (other !== robot && vec.distance(other, robot) < 2)
      way = vec.add(way, vec.scale(vec.normalize(vec.subtract(robot, other)), 0.7));
  }
  robot.step = vec.scale(way, pace);
  robot.isAiming = !!quarry && sees && gap < range * 1.7;
}

function fire(state: State, robot: Robot, quarry: Spot, { rng, cue }: World<Cue>): void {
  const { fan, shotPace, reload, height } = MAKES[robot.kind];
  const keenness = robot.isFriend ? 2 : KEENNESS[state.rivals] * (1 + state.level / 32);
  // A keen robot leads her, now and then.
  const lead =
    !robot.isFriend && rng.chance((keenness - 1) / 2)
      ? vec.distance(robot, quarry) / (shotPace * keenness)
      : 0;
  const way = vec.subtract(vec.add(quarry, vec.scale(state.player.step, lead)), robot);
  const tilt = atan2(quarry.height - height, vec.length(way));
  for (let shot = 0; shot < fan; shot += 1) {
    const angle = vec.angleOf(way) + 0.24 * (shot - (fan - 1) / 2);
    state.balls.push({
      ...bodyOf(robot),
      velocity: velocityOf(angle, tilt, shotPace * keenness),
      from: robot.isFriend ? 'friend' : 'foe',
    });
  }
  robot.reload = Math.max(WIND_UP_TICKS, Math.round((reload * rng.range(0.85, 1.15)) / keenness));
  cue({ kind: 'shot', at: bodyOf(robot) });
}

export function runRobot(state: State, robot: Robot, world: World<Cue>): void {
  const quarry = quarryOf(state, robot);
  if ((state.ticks + robot.id) % LOOK_TICKS === 0) plan(state, robot, quarry);
  shuffle(arenaOf(state.level), robot, robot.step);
  const facing = vec.angleOf(quarry && robot.isAiming ? vec.subtract(quarry, robot) : robot.step);
  robot.angle = wrapAngle(robot.angle + clamp(wrapAngle(facing - robot.angle), -0.07, 0.07));
  robot.reload = robot.isAiming ? robot.reload - 1 : Math.max(WIND_UP_TICKS + 1, robot.reload - 1);
  if (quarry && robot.reload <= 0) fire(state, robot, quarry, world);
}
