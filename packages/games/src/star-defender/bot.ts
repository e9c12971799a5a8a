/** Tries a few short dashes, and takes the safest that also lines up a target or a gift. */
import { clamp, minBy, range, sum, TAU, vec, type Vec } from '@playloft/engine/rules';
import { classOf } from './enemies';
import { FIELD } from './formations';
import { type Move, SHIP_ROOM } from './rules';
import { placeOf, type State } from './state';

const TICKS_A_CHOICE = 6;
const DASHES = [
  { x: 0, y: 0 },
  ...range(8).map((way) => vec.fromAngle((way * TAU) / 8, 30)),
  { x: -12, y: 0 },
  { x: 12, y: 0 },
];
const FORESIGHT = [2, 4, 7, 10, 14, 19];

/** Where each danger will be, a little later. */
function dangersOf(state: State): (Vec & { ticks: number; radius: number })[] {
  const isNear = (thing: Vec): boolean => vec.distance(thing, state.ship) < 150;
  return FORESIGHT.flatMap((ticks) => [
    ...state.shots
      .filter(isNear)
      .map((shot) => ({ ...vec.add(shot, vec.scale(shot.velocity, ticks)), ticks, radius: 16 })),
    ...state.enemies.filter(isNear).map((enemy) => ({
      ...placeOf(state, enemy, enemy.age + ticks),
      ticks,
      radius: classOf(enemy.kind).radius + 14,
    })),
  ]);
}

export function bot(state: State): Move | undefined {
  const { ship, enemies, gifts, ticks } = state;
  if (ticks % TICKS_A_CHOICE !== 0) return undefined;
  const prey = minBy(
    enemies.filter((enemy) => enemy.y > 0 && enemy.y < ship.y - 50),
    (enemy) => Math.abs(enemy.x - ship.x) - enemy.y / 4,
  );
  const aim = prey
    ? placeOf(state, prey, prey.age + (ship.y - prey.y) / 11 + 4).x
    : FIELD.width / 2;
  const wish = gifts.find(({ y }) => y > 300) ?? { x: aim, y: FIELD.height - 80 };
  const dangers = dangersOf(state);
  const costOf = (goal: Vec): number =>
    vec.distance(goal, wish) +
    sum(
      dangers.map(
        (danger) =>
          (Math.max(
            0,
            danger.radius -
              vec.distance(danger, vec.mix(ship, goal, Math.min(1, danger.ticks / 4))),
          ) *
            400) /
          (4 + danger.ticks),
      ),
    );
  const goals = DASHES.map((dash) => ({
    x: Math.round(clamp(ship.x + dash.x, SHIP_ROOM.left, SHIP_ROOM.right)),
    y: Math.round(clamp(ship.y + dash.y, SHIP_ROOM.top, SHIP_ROOM.bottom)),
  }));
  return minBy(goals, costOf);
}
