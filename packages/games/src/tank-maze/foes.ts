/** A foe roams until it has a line on her, then stands still and shows it before it fires. */
import {
  at,
  cellsAround,
  minBy,
  range,
  SIDES,
  vec,
  type Vec,
  type World,
} from '@playloft/engine/rules';
import { along, headingOf, HEADINGS, wrapHeading } from '../kits/arcade/compass';
import { bountyOn, LOB_TICKS, splinter } from './harm';
import { cellOf, GRID, lawnsBeside, middleOf, stepTowards } from './maze';
import { isBoss, reloadShare } from './missions';
import { fire, trace } from './shells';
import type { Cue, State, Tank } from './state';
import { hatch } from './tanks';

const THINK_TICKS = 20;
const CHORE_TICKS = 240;
const GNAW_TICKS = 90;
const WARNING_TICKS = 34;

/** The heading, of those given, whose shell would reach the target soonest. */
export function lineOn(
  state: State,
  tank: Tank,
  target: Vec,
  headings: readonly number[],
): number | undefined {
  const lines = headings.map((heading) => ({
    heading: wrapHeading(heading),
    steps: trace(state.tiles, tank, heading, 13).findIndex(
      (spot) => vec.distance(spot, target) < 0.3,
    ),
  }));
  return minBy(
    lines.filter(({ steps }) => steps >= 0),
    ({ steps }) => steps,
  )?.heading;
}

/** The first bomb falls where she stands, and any others where she might run. */
function lob(state: State, foe: Tank, { rng, cue }: World<Cue>): void {
  const hero = at(state.tanks, 0);
  for (const index of range(foe.gun.shells)) {
    const spot = along(hero, rng.int(0, HEADINGS - 1), index === 0 ? 0 : 2);
    state.bombs.push({ ...spot, side: foe.side, fuseTicks: LOB_TICKS + 20 * index });
  }
  foe.reloadTicks = foe.gun.reloadTicks;
  cue({ kind: 'fired', side: foe.side, at: { x: foe.x, y: foe.y } });
}

/** It eats the hedge or crate beside it that most shortens its way to her. */
function gnaw(state: State, foe: Tank, { cue }: World<Cue>): void {
  const meals = cellsAround(GRID, cellOf(foe), SIDES).filter((cell) =>
    ['hedge', 'crate'].includes(at(state.tiles, cell)),
  );
  const meal = minBy(meals, (cell) => vec.distance(middleOf(cell), at(state.tanks, 0)));
  if (meal === undefined) return;
  splinter(state, meal);
  cue({ kind: 'splintered', at: middleOf(meal) });
}

/** What some foes do every few seconds, besides firing. */
function doChore(state: State, foe: Tank, { cue }: World<Cue>): void {
  if (foe.kind === 'queen') hatch(state, 'ant', foe);
  if (foe.kind === 'emperor' && 2 * foe.hearts < foe.mostHearts) hatch(state, 'firefly', foe);
  if (foe.kind !== 'nurse') return;
  const wreck = state.tanks.find(
    ({ side, hearts, kind }) =>
      side === foe.side && hearts === 0 && kind !== 'nurse' && kind !== 'cocoon' && !isBoss(kind),
  );
  if (!wreck) return;
  // Its points are taken back, or a nurse would be worth keeping alive.
  state.score = Math.max(0, state.score - bountyOn(wreck));
  Object.assign(wreck, { hearts: 1, reloadTicks: 90, safeTicks: 0, isAiming: false });
  cue({ kind: 'mended', at: { x: wreck.x, y: wreck.y } });
}

export function think(state: State, foe: Tank, world: World<Cue>): void {
  const { rng } = world;
  const hero = at(state.tanks, 0);
  if (state.ticks % CHORE_TICKS === 0) doChore(state, foe, world);
  if (foe.kind === 'caterpillar' && state.ticks % GNAW_TICKS === 0) gnaw(state, foe, world);
  if (foe.isAiming) {
    if (foe.reloadTicks > 0 || foe.heading !== foe.wanted) return;
    (foe.gun.lobs ? lob : fire)(state, foe, world);
    foe.reloadTicks = Math.round(foe.reloadTicks * reloadShare(state.level));
    foe.isAiming = false;
  }
  if ((state.ticks + 7 * foe.id) % THINK_TICKS !== 0) return;
  const banks = range(4 * foe.gun.bounces).map(() => rng.int(0, HEADINGS - 1));
  const straight = headingOf(vec.subtract(hero, foe));
  const aim = (): number | undefined =>
    foe.gun.lobs ? straight : lineOn(state, foe, hero, [straight, ...banks]);
  const line = foe.reloadTicks === 0 ? aim() : undefined;
  if (line !== undefined)
    return void Object.assign(foe, {
      wanted: line,
      isAiming: true,
      isDriving: false,
      reloadTicks: WARNING_TICKS,
    });
  if (foe.pace === 0 || (foe.isDriving && rng.chance(0.4))) return;
  const isHunting = vec.distance(foe, hero) > 3 && rng.chance(0.6);
  const goal = isHunting
    ? stepTowards(state.tiles, foe, hero)
    : middleOf(rng.pick(lawnsBeside(state.tiles, cellOf(foe))));
  Object.assign(foe, { wanted: headingOf(vec.subtract(goal, foe)), isDriving: true });
}
