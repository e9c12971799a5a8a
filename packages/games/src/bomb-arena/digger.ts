/** How a computer plays: out of danger first, then a bomb if it pays and can be outrun, then the best errand. */
import { at, lerp, maxBy, minBy, vec } from '@playloft/engine/rules';
import { blastOf, FUSE_TICKS } from './blasts';
import { beside, CELLS, cellOf, centreOfCell, doomedWithin, isFree, surfacing } from './mine';
import { canLay, paceOf } from './moles';
import { type Bomb, type State, type Way, WAYS } from './state';

export type Act = Way | 'stand' | 'bomb';

interface Route {
  cell: number;
  steps: number;
  first: Way | 'stand';
}

const NEVER = 9999;
const MOST_STEPS = 14;
/** The weakest mole sees a rival's bomb, and the roof, only when they are about to go. */
const LATEST_NOTICE_TICKS = 30;
const ROOF_FORESIGHT_TICKS = [10, 170] as const;

/** By cell, the ticks until it burns. */
function dangerOf(
  state: State,
  bombs: readonly Pick<Bomb, 'cell' | 'reach' | 'fuse'>[],
  skill: number,
): number[] {
  const danger = CELLS.map(() => NEVER);
  for (const bomb of [...bombs].sort((one, other) => one.fuse - other.fuse)) {
    const due = Math.min(bomb.fuse, at(danger, bomb.cell));
    const licks = blastOf(state.tiles, bomb);
    const kegs = licks.filter(({ cell }) => state.tiles[cell] === 'keg');
    for (const { cell } of [
      ...licks,
      ...kegs.flatMap((keg) => blastOf(state.tiles, { cell: keg.cell, reach: 3 })),
    ])
      danger[cell] = Math.min(at(danger, cell), due);
  }
  for (const cell of doomedWithin(state, Math.round(lerp(...ROOF_FORESIGHT_TICKS, skill * skill))))
    danger[cell] = Math.min(at(danger, cell), 90);
  for (const { cell } of state.flames) danger[cell] = 0;
  return danger;
}

/** The nearest come first. */
function routesFrom(
  state: State,
  start: number,
  mayEnter: (cell: number, steps: number) => boolean,
): Route[] {
  const routes: Route[] = [{ cell: start, steps: 0, first: 'stand' }];
  const seen = new Set([start]);
  for (const { cell: from, steps, first } of routes) {
    if (steps === MOST_STEPS) break;
    for (const way of WAYS) {
      const next = beside(from, way);
      if (!isFree(state, next) || !mayEnter(next, steps + 1)) continue;
      const cell = surfacing(state, next);
      if (seen.has(cell)) continue;
      seen.add(cell);
      routes.push({ cell, steps: steps + 1, first: steps === 0 ? way : first });
    }
  }
  return routes;
}

export function chooseAct(state: State, seat: number, skill: number): Act {
  const mole = at(state.moles, seat);
  const here = cellOf(mole);
  const stepTicks = 1 / paceOf(state, mole, seat);
  const rivals = state.moles.filter((other) => other !== mole && !other.isOut).map(cellOf);
  const noticed = state.bombs.filter(
    (bomb) =>
      bomb.seat === seat || bomb.fuse <= lerp(LATEST_NOTICE_TICKS, FUSE_TICKS, skill * skill),
  );
  const danger = dangerOf(state, noticed, skill);
  const fleeing = (from: number[]): Route[] =>
    routesFrom(state, here, (cell, steps) => at(from, cell) > (steps + 1.2) * stepTicks);

  if (at(danger, here) < NEVER)
    return maxBy(fleeing(danger), ({ cell }) => at(danger, cell))?.first ?? 'stand';

  function spoilsAt(cell: number): number {
    const hit = blastOf(state.tiles, { cell, reach: mole.reach });
    const rocks = hit.filter(
      (lick) => state.tiles[lick.cell] === 'rock' && at(danger, lick.cell) === NEVER,
    );
    return rocks.length + (hit.some((lick) => rivals.includes(lick.cell)) ? 1 + 2 * skill : 0);
  }
  function canOutrunBomb(): boolean {
    const after = dangerOf(
      state,
      [...noticed, { cell: here, reach: mole.reach, fuse: FUSE_TICKS }],
      skill,
    );
    return fleeing(after).some(({ cell, steps }) => at(after, cell) === NEVER && steps <= 5);
  }

  const isReady = canLay(state, seat);
  if (isReady && spoilsAt(here) > 0 && canOutrunBomb()) return 'bomb';

  const gapTo = (cell: number, other: number): number =>
    vec.distance(centreOfCell(cell), centreOfCell(other));
  const quarry = minBy(rivals, (rival) => gapTo(here, rival)) ?? here;
  const errand = maxBy(
    routesFrom(state, here, (cell) => at(danger, cell) === NEVER),
    ({ cell, steps }) => {
      const find = state.finds.some((one) => one.cell === cell) ? 4 + 6 * skill : 0;
      const spoils = steps > 0 && steps < 7 ? Math.min(2, spoilsAt(cell)) * 2.5 : 0;
      return find + spoils - steps * 0.6 - gapTo(cell, quarry) * 0.9;
    },
  );
  return errand?.first ?? 'stand';
}
