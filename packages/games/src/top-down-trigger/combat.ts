/** The hero's feet and blaster, and every bolt in the air. */
import { minBy, range, TAU, vec, type Vec, type World } from '@playloft/engine/rules';
import { heatOf, ICE_GRIP, VENT, VENTS } from './places';
import { addRobot, burstPuffer } from './robots';
import {
  type Bolt,
  type Cue,
  isWithin,
  reactorBetween,
  reactorsOf,
  type Robot,
  slide,
  type State,
} from './state';
import { BLASTER, DASH, HALF_FLOOR, HERO, ROBOTS } from './tuning';
import { weaponOf } from './weapons';

/** Walking and aiming count steps of a whole turn. `NONE` is standing still, or automatic aim. */
export const BEARINGS = { walk: 16, aim: 72 };
export const NONE = -1;
const BOLT_RADIUS = 4;
/** The cosine of the angle, either side of its nose, that a bulwark's shield covers. */
const SHIELD_COVER = 0.62;
const MITES_A_HIVE = 3;

export const dashRestOf = ({ upgrades }: State): number =>
  DASH.restTicks - DASH.restSavedABoot * upgrades.boots;
export const fullHeartsOf = ({ upgrades }: State): number => HERO.hearts + upgrades.armour;

function isShielded(robot: Robot, travel: Vec): boolean {
  return (
    robot.kind === 'bulwark' &&
    vec.dot(vec.normalize(travel), vec.fromAngle(robot.facing)) < -SHIELD_COVER
  );
}

function aimOf(state: State): number | undefined {
  if (state.aim !== NONE) return (state.aim * TAU) / BEARINGS.aim;
  const { hero } = state;
  const inSight = state.robots.filter(
    (robot) =>
      robot.age > 0 &&
      isWithin(robot, hero, weaponOf(state.weapon).range) &&
      !reactorBetween(state, hero, robot),
  );
  const target = minBy(
    inSight,
    (robot) =>
      vec.distance(robot, hero) +
      (isShielded(robot, vec.subtract(robot, hero)) ? weaponOf(state.weapon).range : 0),
  );
  return target && vec.angleOf(vec.subtract(target, hero));
}

function fire(state: State, { cue }: World<Cue>): void {
  const { hero, upgrades } = state;
  const angle = aimOf(state);
  if (angle === undefined) return;
  hero.facing = angle;
  const weapon = weaponOf(state.weapon);
  const barrels = weapon.barrels + upgrades.spread;
  hero.reload = weapon.reload * (BLASTER.reloadTicks - BLASTER.savedARapid * upgrades.rapid);
  for (const barrel of range(barrels)) {
    const velocity = vec.fromAngle(
      angle + (barrel - (barrels - 1) / 2) * BLASTER.fan,
      BLASTER.speed,
    );
    state.bolts.push({
      ...vec.add(hero, velocity),
      velocity,
      hostile: false,
      struck: [],
      ticksLeft: weapon.lifeTicks,
    });
  }
  cue({ kind: 'fire' });
}

function hurt(state: State, { cue }: World<Cue>): boolean {
  const { hero } = state;
  if (hero.safeTicks > 0 || hero.sinceDash < DASH.ticks) return false;
  hero.hearts -= 1;
  hero.safeTicks = HERO.safeTicks;
  state.scratched = true;
  cue({ kind: 'hurt' });
  return true;
}

export function runHero(state: State, world: World<Cue>): void {
  const { hero, walk, upgrades } = state;
  const dashing = hero.sinceDash < DASH.ticks;
  if (walk !== NONE && !dashing) hero.heading = vec.fromAngle((walk * TAU) / BEARINGS.walk);
  const pace = walk === NONE ? 0 : HERO.speed + HERO.speedABoot * upgrades.boots;
  const stride = vec.scale(hero.heading, dashing ? DASH.speed : pace);
  if (state.place === 'depot' && !dashing)
    hero.glide = vec.mix(hero.glide ?? stride, stride, ICE_GRIP);
  slide(state, hero, HERO.radius, dashing ? stride : (hero.glide ?? stride));
  if (
    state.place === 'furnace' &&
    VENTS.some(
      (vent, index) => heatOf(index, state.ticks) >= 1 && isWithin(vent, hero, VENT.radius),
    )
  )
    hurt(state, world);
  hero.sinceDash += 1;
  hero.safeTicks -= 1;
  hero.reload -= 1;
  if (hero.reload <= 0) fire(state, world);
  if (hero.reload < -BLASTER.reloadTicks) hero.facing = vec.angleOf(hero.heading);
  if (
    state.robots.some(
      (robot) =>
        robot.age > 0 && isWithin(robot, hero, ROBOTS[robot.kind].radius + HERO.radius - 3),
    )
  )
    hurt(state, world);
}

function damage(state: State, robot: Robot, { cue }: World<Cue>): void {
  robot.health -= weaponOf(state.weapon).damage * (1 + BLASTER.damageAPower * state.upgrades.power);
  robot.hurtTick = state.ticks;
  if (robot.health > 0) return;
  state.robots = state.robots.filter((other) => other !== robot);
  state.scrapped += 1;
  // A foundry makes mites for ever, so they are worth nothing while it stands.
  if (robot.kind !== 'mite' || !state.robots.some(({ kind }) => kind === 'foundry'))
    state.score += ROBOTS[robot.kind].points;
  cue({ kind: 'scrapped', robot });
  if (robot.kind === 'puffer') burstPuffer(state, robot);
  if (robot.kind !== 'hive') return;
  for (const mite of range(MITES_A_HIVE))
    addRobot(state, 'mite', vec.add(robot, vec.fromAngle((mite * TAU) / MITES_A_HIVE, 14)), -12);
}

/** False once the bolt is spent. Each step is shorter than the smallest robot is wide. */
export function runBolt(state: State, bolt: Bolt, world: World<Cue>): boolean {
  if (bolt.ticksLeft === 0) return false;
  if (bolt.ticksLeft) bolt.ticksLeft -= 1;
  bolt.x += bolt.velocity.x;
  bolt.y += bolt.velocity.y;
  if (Math.max(Math.abs(bolt.x), Math.abs(bolt.y)) > HALF_FLOOR) return false;
  if (reactorsOf(state).some((reactor) => isWithin(reactor, bolt, reactor.radius))) {
    world.cue({ kind: 'spark', spot: bolt, blocked: false });
    return false;
  }
  if (bolt.hostile) return !(isWithin(bolt, state.hero, HERO.radius) && hurt(state, world));

  const robot = state.robots.find(
    (other) =>
      other.age > 0 &&
      isWithin(other, bolt, ROBOTS[other.kind].radius + BOLT_RADIUS) &&
      !bolt.struck.includes(other.id),
  );
  if (!robot) return true;
  const blocked = isShielded(robot, bolt.velocity);
  world.cue({ kind: 'spark', spot: bolt, blocked });
  if (blocked) return false;
  damage(state, robot, world);
  return bolt.struck.push(robot.id) <= state.upgrades.pierce + weaponOf(state.weapon).pierce;
}
