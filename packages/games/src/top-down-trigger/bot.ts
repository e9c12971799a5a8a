/** Steps to wherever looks safest a moment from now, while keeping a robot within range. */
import { at, type Bot, minBy, range, sum, TAU, vec, type Vec } from '@playloft/engine/rules';
import { BEARINGS, dashRestOf, NONE } from './combat';
import { heatOf, VENT, VENTS } from './places';
import { ramStage, sniperStage } from './robots';
import type { Move } from './rules';
import { isWithin, reactorBetween, slide, type State } from './state';
import { HERO, ROBOTS, type Upgrade } from './tuning';
import { weaponOf } from './weapons';

const THINK_EVERY_TICKS = 34;
const STRIDE = 32;
const FAVOURITES: readonly Upgrade[] = [
  'spread',
  'power',
  'rapid',
  'pierce',
  'armour',
  'boots',
  'repair',
];
const WALKS = range(8).map((eighth) => (eighth * BEARINGS.walk) / 8);

function dangerAt(state: State, spot: Vec): number {
  const threat = (from: Vec, to: Vec, radius: number): number => {
    const gap = Math.max(4, vec.distance(spot, vec.nearestOnSegment(spot, from, to)) - radius);
    return 2500 / (gap * gap);
  };
  const robots = state.robots.map((robot) =>
    threat(
      robot,
      vec.add(
        robot,
        vec.fromAngle(robot.facing, (ramStage(robot) ?? sniperStage(robot)) ? 220 : 14),
      ),
      ROBOTS[robot.kind].radius,
    ),
  );
  const bolts = state.bolts
    .filter((bolt) => bolt.hostile && isWithin(bolt, spot, 130))
    .map((bolt) => threat(bolt, vec.add(bolt, vec.scale(bolt.velocity, 28)), 4));
  const prey = minBy(state.robots, (robot) => vec.distance(robot, spot));
  const keptRange = prey?.kind === 'bulwark' ? 50 : 0.64 * weaponOf(state.weapon).range;
  const isScorched =
    state.place === 'furnace' &&
    VENTS.some(
      (vent, index) => heatOf(index, state.ticks) > 0 && isWithin(vent, spot, VENT.radius + 20),
    );
  const straying = prey
    ? Math.max(0, vec.distance(prey, spot) - keptRange) / 12 +
      Number(Boolean(reactorBetween(state, spot, prey)))
    : 0;
  return sum(robots) + sum(bolts) + straying + (isScorched ? 40 : 0) + vec.dot(spot, spot) / 14_000;
}

export const bot: Bot<State, Move> = (state) => {
  const { hero, offers } = state;
  if (offers.length > 0) {
    const rankOf = (upgrade: Upgrade): number =>
      upgrade === 'repair' && hero.hearts < 3 ? -1 : FAVOURITES.indexOf(upgrade);
    return { offer: minBy(offers.keys(), (index) => rankOf(at(offers, index))) ?? 0 };
  }
  const pressed = state.robots.some((robot) =>
    isWithin(robot, hero, ROBOTS[robot.kind].radius + 18),
  );
  if (pressed && hero.sinceDash >= dashRestOf(state)) return { dash: true };
  if (state.ticks % THINK_EVERY_TICKS !== 0) return undefined;
  const walk = minBy(WALKS, (bearing) => {
    const spot = { x: hero.x, y: hero.y };
    slide(state, spot, HERO.radius, vec.fromAngle((bearing * TAU) / BEARINGS.walk, STRIDE));
    return dangerAt(state, spot) + (isWithin(spot, hero, STRIDE / 2) ? 5 : 0);
  });
  return walk === state.walk ? undefined : { walk: walk ?? NONE };
};
