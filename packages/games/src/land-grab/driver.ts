/** How a computer drives: out, along and home again, with an eye on other tractors and their furrows. */
import { at, lerp, maxBy, minBy, range } from '@playloft/engine/rules';
import { beside, cellAt, CELLS, isOpen, stepsBetween, stepsFrom, turned } from './field';
import type { Farmer, State, Way } from './state';

const FAR = 99;
/** Even the sleepiest rival goes for a furrow longer than this, so one lap of the hedge wins nothing. */
const GREEDY_CELLS = 26;

function gapTo(cells: readonly number[], from: number): number {
  return Math.min(FAR, ...cells.map((cell) => stepsBetween(cell, from)));
}

/** How many cells of a straight run could be won. */
function runOf(state: State, seat: number, from: number, way: Way): number {
  let cell: number | undefined = from;
  return range(7).filter(() => {
    cell = cell === undefined ? undefined : beside(cell, way);
    if (!isOpen(state, cell)) cell = undefined;
    return cell !== undefined && state.owners[cell] !== seat;
  }).length;
}

/** The way to take from the cell that it is coming to. */
export function chooseWay(state: State, seat: number, skill: number): Way {
  const farmer = at(state.farmers, seat);
  const { to: here, way: ahead, trips } = farmer;
  const isOwn = (cell: number): boolean => state.owners[cell] === seat;
  const furrow = isOwn(here) ? [] : [...new Set([...farmer.furrow, here])];
  const ways = [0, 1, -1]
    .map((quarters) => turned(ahead, quarters))
    .filter((way) => isOpen(state, beside(here, way)));
  const others = state.farmers.filter(
    (other: Farmer) => other !== farmer && other.stalledTicks === 0,
  );
  const threats = [...others.map(({ to }) => to), ...state.crows.map(cellAt)];
  const stepsTo = (goals: readonly number[]): Int16Array =>
    stepsFrom(goals, (cell) => cell !== here && isOpen(state, cell));
  const costOf = (steps: Int16Array, way: Way): number =>
    (at(steps, beside(here, way) ?? here) + FAR + 1) % (FAR + 1);
  const down = (steps: Int16Array): Way => minBy(ways, (way) => costOf(steps, way)) ?? ahead;

  const danger = Math.min(FAR, ...threats.map((threat) => gapTo(furrow, threat)));
  const quarry = others.flatMap((other) => other.furrow);
  const reach = gapTo(quarry, here);
  const isTempting = others.some(
    (other) => other.furrow.length > GREEDY_CELLS + gapTo(other.furrow, here),
  );
  if (isTempting || (reach <= lerp(1, 7, skill) && reach < danger - 1))
    return down(stepsTo(quarry));

  if (furrow.length === 0) {
    const quiet = CELLS.filter(
      (cell) =>
        !isOwn(cell) &&
        isOpen(state, cell) &&
        threats.every((threat) => stepsBetween(threat, cell) > 6 * skill),
    );
    return down(stepsTo(quiet));
  }

  const home = stepsTo(CELLS.filter(isOwn));
  const out = Math.round(lerp(2, 4, skill)) + ((trips * 7 + seat) % 3);
  const along = Math.round(lerp(3, 6, skill)) + ((trips * 5 + seat) % 4);
  const isScared = danger <= costOf(home, down(home)) + lerp(-4, 4, skill);
  if (isScared || furrow.length >= out + along) return down(home);
  if (furrow.length !== out && ways.includes(ahead)) return ahead;
  return (
    maxBy(
      ways.filter((way) => way !== ahead),
      (way) => runOf(state, seat, here, way) - costOf(home, way),
    ) ?? ahead
  );
}
