/** How each kind of robot arrives, moves and attacks. */
import {
  approach,
  clamp,
  PI,
  range,
  type Rng,
  TAU,
  vec,
  type Vec,
  type World,
  wrapAngle,
} from '@playloft/engine/rules';
import { MENDING } from './places';
import { type Cue, isWithin, reactorBetween, type Robot, slide, type State } from './state';
import { HALF_FLOOR, isBoss, type Kind, ROBOTS, TOUGHENING } from './tuning';

export const WARP_TICKS = 50;
/** A rammer spends the end of each cycle standing to aim, and then charging. */
export const RAM = { aimTicks: 45, chargeTicks: 40, speed: 6 };
const GUNNER_RANGE = 170;
const SHOT_SPEED = 2.7;
const TURN_A_TICK = { usual: 0.09, bulwark: 0.016 };
const WARDEN_RING = 12;
const PUFFER_RING = 7;
const SNIPER = { aimTicks: 60, lockTicks: 22, shotSpeed: 7 };
const FOUNDRY_VOLLEYS_A_MITE = 9;
const SAFE_WARP_DISTANCE = 170;

export function addRobot(state: State, kind: Kind, spot: Vec, age: number): void {
  const health = ROBOTS[kind].health * (1 + TOUGHENING * state.wave);
  const facing = vec.angleOf(vec.subtract(state.hero, spot));
  state.robots.push({
    id: state.built,
    kind,
    x: spot.x,
    y: spot.y,
    facing,
    health,
    fullHealth: health,
    age,
    hurtTick: -100,
  });
  state.built += 1;
}

export function warpIn(state: State, kind: Kind, rng: Rng): void {
  const gate = vec.fromAngle(rng.range(0, TAU), HALF_FLOOR - 45);
  const spot = isWithin(gate, state.hero, SAFE_WARP_DISTANCE) ? vec.scale(gate, -1) : gate;
  slide(state, spot, ROBOTS[kind].radius, { x: 0, y: 0 });
  addRobot(state, kind, spot, -WARP_TICKS);
}

export function ramStage({ kind, age }: Robot): 'aiming' | 'charging' | undefined {
  if (kind !== 'rammer' || age < 0) return undefined;
  const left = ROBOTS.rammer.actionTicks - (age % ROBOTS.rammer.actionTicks);
  if (left <= RAM.chargeTicks) return 'charging';
  return left <= RAM.chargeTicks + RAM.aimTicks ? 'aiming' : undefined;
}

/** A sniper stands to aim, and holds its line for the last moment, which is the time to step off it. */
export function sniperStage({ kind, age }: Robot): 'aiming' | 'locked' | undefined {
  if (kind !== 'sniper' || age < 0) return undefined;
  const left = ROBOTS.sniper.actionTicks - 1 - ((age - 1) % ROBOTS.sniper.actionTicks);
  if (left <= SNIPER.lockTicks) return 'locked';
  return left <= SNIPER.aimTicks ? 'aiming' : undefined;
}

function shoot(state: State, robot: Robot, angle: number, speed = SHOT_SPEED): void {
  const muzzle = vec.add(robot, vec.fromAngle(angle, ROBOTS[robot.kind].radius));
  state.bolts.push({
    ...muzzle,
    velocity: vec.fromAngle(angle, speed),
    hostile: true,
    struck: [],
  });
}

export function burstPuffer(state: State, robot: Robot): void {
  for (const spine of range(PUFFER_RING))
    shoot(state, robot, robot.facing + ((spine + 0.5) * TAU) / PUFFER_RING);
}

function attack(state: State, robot: Robot, volley: number, { cue }: World<Cue>): void {
  if (robot.kind === 'gunner') shoot(state, robot, robot.facing);
  if (robot.kind === 'sniper') shoot(state, robot, robot.facing, SNIPER.shotSpeed);
  if (robot.kind === 'warden') {
    const angles =
      volley % 2 === 0
        ? range(WARDEN_RING).map((index) => (index * TAU) / WARDEN_RING)
        : [-0.3, 0, 0.3];
    for (const angle of angles) shoot(state, robot, robot.facing + angle);
    cue({ kind: 'volley' });
  }
  if (robot.kind !== 'foundry') return;
  for (const arm of [0, PI]) shoot(state, robot, volley * 0.47 + arm);
  if (volley % FOUNDRY_VOLLEYS_A_MITE === 0) addRobot(state, 'mite', robot, 0);
}

/** Towards the hero, or round the reactor that is in the way. */
function bearingOf(state: State, robot: Robot): { angle: number; inSight: boolean } {
  const direct = vec.subtract(state.hero, robot);
  const obstacle = reactorBetween(state, robot, state.hero, 4);
  if (!obstacle) return { angle: vec.angleOf(direct), inSight: true };
  const side = vec.cross(direct, vec.subtract(obstacle, robot)) > 0 ? -1 : 1;
  return { angle: vec.angleOf(direct) + side * 0.7, inSight: false };
}

function makeRoom(state: State, robot: Robot): void {
  for (const other of state.robots) {
    if (
      other === robot ||
      !isWithin(robot, other, ROBOTS[robot.kind].radius + ROBOTS[other.kind].radius)
    )
      continue;
    const away = vec.normalize(vec.subtract(robot, other));
    robot.x += away.x * 0.7;
    robot.y += away.y * 0.7;
  }
}

export function runRobot(state: State, robot: Robot, world: World<Cue>): void {
  robot.age += 1;
  if (robot.age <= 0) return;
  const { radius, speed, actionTicks } = ROBOTS[robot.kind];
  if (
    state.place === 'greenhouse' &&
    state.ticks > robot.hurtTick + MENDING.afterTicks &&
    !isBoss(robot.kind)
  )
    robot.health = approach(robot.health, robot.fullHealth, MENDING.share * robot.fullHealth);
  const sniping = sniperStage(robot);
  const ram = ramStage(robot);
  if (ram)
    return slide(
      state,
      robot,
      radius,
      vec.fromAngle(robot.facing, ram === 'charging' ? RAM.speed : 0),
    );

  const { angle, inSight } = bearingOf(state, robot);
  const turn = robot.kind === 'bulwark' ? TURN_A_TICK.bulwark : TURN_A_TICK.usual;
  if (sniping !== 'locked') robot.facing += clamp(wrapAngle(angle - robot.facing), -turn, turn);
  const circling = robot.kind === 'gunner' && inSight && isWithin(robot, state.hero, GUNNER_RANGE);
  const veer = circling ? (robot.id % 2 ? PI : -PI) / 2 : 0;
  if (!isBoss(robot.kind)) makeRoom(state, robot);
  slide(state, robot, radius, vec.fromAngle(robot.facing + veer, sniping ? 0 : speed));
  if (actionTicks > 0 && robot.age % actionTicks === 0)
    attack(state, robot, robot.age / actionTicks, world);
}
