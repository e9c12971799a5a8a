/** A bridge as weights on stiff springs, with the traffic as loads that move along its road. */
import {
  at,
  lerp,
  range,
  sin,
  sum,
  TICKS_PER_SECOND,
  vec,
  type Vec,
  type World,
} from '@playloft/engine/rules';
import { anchorsOf, type Site, WATER } from './sites';
import type { Beam, Cue, Driver, Joint, Material, Member, Trial, Vehicle } from './state';

/** Cost and weight are for each unit of length. */
export const MATERIALS: Record<
  Material,
  { cost: number; weight: number; strength: number; longest: number }
> = {
  road: { cost: 20, weight: 1.6, strength: 125, longest: 2.3 },
  wood: { cost: 10, weight: 0.5, strength: 48, longest: 2.9 },
  steel: { cost: 26, weight: 1.1, strength: 190, longest: 4.2 },
  cable: { cost: 9, weight: 0.1, strength: 95, longest: 8.2 },
};
export const WEIGHTS: Record<Vehicle, number> = {
  car: 24,
  van: 34,
  bus: 46,
  logger: 62,
  roller: 84,
};
const STIFFNESS = 20_000;
const DAMPING = 30;
const SUBSTEPS = 14;
const SECONDS = 1 / (TICKS_PER_SECOND * SUBSTEPS);
const GRAVITY = 5;
const SETTLING_TICKS = 30;
const SPEED = 0.04;
const SPACING = 3.4;
/** Longer than this, a beam buckles sooner than it would tear. */
const STOCKY = 2.3;

/** On each joint: a gale's push at the road, which grows with height, the weight of snow, and a quake's jolt. */
const WEATHER = { gale: 9, snow: 7, quake: 9 };

export function keyOf({ from, to }: Pick<Beam, 'from' | 'to'>): string {
  return [from, to]
    .map(({ x, y }) => `${x},${y}`)
    .toSorted()
    .join(' ');
}

export function costOf(beams: readonly Beam[]): number {
  return Math.round(
    sum(beams.map(({ from, to, material }) => MATERIALS[material].cost * vec.distance(from, to))),
  );
}

export function trialOf(site: Site, beams: readonly Beam[]): Trial {
  const anchors = anchorsOf(site);
  const joints: Joint[] = [];
  function jointAt({ x, y }: Vec, weight: number): number {
    const found = joints.findIndex((joint) => joint.x === x && joint.y === y);
    const index =
      found >= 0
        ? found
        : joints.push({ x, y, velocity: { x: 0, y: 0 }, lightness: 0, weight: 0 }) - 1;
    const joint = at(joints, index);
    joint.weight += weight;
    joint.lightness = anchors.some((anchor) => anchor.x === x && anchor.y === y)
      ? 0
      : 1 / (0.8 + joint.weight / GRAVITY);
    return index;
  }
  const members = beams.map(({ from, to, material }) => {
    const length = vec.distance(from, to);
    const half = (MATERIALS[material].weight * length) / 2;
    return {
      first: jointAt(from, half),
      second: jointAt(to, half),
      length,
      material,
      strain: 0,
      worst: 0,
    };
  });
  const drivers = site.traffic.map((vehicle, place) => ({
    vehicle,
    x: -1.2 - SPACING * place,
    y: 0,
    slope: 0,
    fall: 0,
  }));
  return { hardship: site.hardship, joints, members, drivers, ticks: 0, ruinTicks: 0 };
}

/** Moves her on, and gives the load that she puts on each joint. */
function drive(
  { joints, members, ticks }: Trial,
  driver: Driver,
  span: number,
  loads: number[],
): void {
  driver.x += ticks < SETTLING_TICKS ? 0 : SPEED * (driver.fall > 0 ? 0.5 : 1);
  if (driver.fall === 0 && (driver.x <= 0 || driver.x >= span) && driver.y > -0.6)
    return void Object.assign(driver, { y: 0, slope: 0 });
  for (const { first, second, material, worst } of driver.fall > 0.05 ? [] : members) {
    const [from, to] = [at(joints, first), at(joints, second)];
    const share = (driver.x - from.x) / (to.x - from.x);
    const [y, slope] = [lerp(from.y, to.y, share), (to.y - from.y) / (to.x - from.x)];
    if (
      material !== 'road' ||
      worst >= 1 ||
      !(share >= 0 && share <= 1) ||
      Math.abs(y - driver.y) > 0.3 ||
      Math.abs(slope) > 0.7
    )
      continue;
    Object.assign(driver, { y, slope, fall: 0 });
    loads[first] = at(loads, first) + WEIGHTS[driver.vehicle] * (1 - share);
    loads[second] = at(loads, second) + WEIGHTS[driver.vehicle] * share;
    return;
  }
  driver.fall += 0.004;
  Object.assign(driver, {
    x: Math.min(driver.x, span - 0.3),
    y: Math.max(WATER - 1, driver.y - driver.fall),
    slope: driver.slope - 0.02,
  });
}

function pull(joints: Joint[], member: Member): void {
  const [from, to] = [at(joints, member.first), at(joints, member.second)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.sqrt(dx * dx + dy * dy) || 1;
  const tension = STIFFNESS * (length - member.length);
  const parting =
    ((to.velocity.x - from.velocity.x) * dx + (to.velocity.y - from.velocity.y) * dy) / length;
  const isSlack = member.material === 'cable' && tension < 0;
  const bearable =
    MATERIALS[member.material].strength * (tension < 0 ? Math.min(1, STOCKY / member.length) : 1);
  const impulse = isSlack ? 0 : ((tension + DAMPING * parting) * SECONDS) / length;
  member.strain = lerp(member.strain, isSlack ? 0 : Math.abs(tension) / bearable, 0.02);
  from.velocity.x += dx * impulse * from.lightness;
  from.velocity.y += dy * impulse * from.lightness;
  to.velocity.x -= dx * impulse * to.lightness;
  to.velocity.y -= dy * impulse * to.lightness;
}

export function stepTrial(trial: Trial, span: number, cue: World<Cue>['cue']): void {
  const { joints, members, drivers, hardship, ticks } = trial;
  const settled = Math.min(1, ticks / SETTLING_TICKS);
  const burden =
    hardship === 'snow' ? WEATHER.snow : hardship === 'quake' ? WEATHER.quake * sin(ticks / 9) : 0;
  const gust = hardship === 'gale' ? WEATHER.gale * sin(ticks / 40) : 0;
  const loads = joints.map(({ weight }) => (weight + burden) * settled);
  const whole = members.filter(({ worst }) => worst < 1);
  trial.ticks += 1;
  for (const driver of drivers) {
    const wasDry = driver.y > WATER;
    drive(trial, driver, span, loads);
    if (wasDry && driver.y <= WATER) cue({ kind: 'splashed', at: { x: driver.x, y: WATER } });
  }
  for (const _ of range(SUBSTEPS)) {
    for (const member of whole) pull(joints, member);
    joints.forEach((joint, index) => {
      const kept = joint.y < WATER ? 0.97 : 0.998;
      joint.velocity.x =
        joint.velocity.x * kept + gust * Math.max(0, 1 + joint.y) * joint.lightness * SECONDS;
      joint.velocity.y = joint.velocity.y * kept - at(loads, index) * joint.lightness * SECONDS;
      joint.x += joint.velocity.x * SECONDS;
      joint.y += joint.velocity.y * SECONDS;
    });
  }
  for (const member of whole) {
    member.worst = Math.max(member.worst, member.strain);
    if (member.worst >= 1)
      cue({
        kind: 'snapped',
        at: vec.mix(at(joints, member.first), at(joints, member.second), 0.5),
      });
  }
  if (drivers.some(({ y }) => y <= WATER)) trial.ruinTicks += 1;
}

export function isAcross({ drivers }: Trial, span: number): boolean {
  return drivers.every(({ x }) => x > span + 1);
}
