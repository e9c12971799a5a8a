/** Walks to the nearest prize that no ghost bars, flashes when one is close, and otherwise flees. */
import { type Bot, maxBy, range, vec } from '@playloft/engine/rules';
import { isHarmful } from './ghosts';
import { exitsOf, spotOf, stepFrom, stepsFrom, wayBack } from './maze';
import { gapTo, gemsLeft, LANTERN, lockedDoors, type Move, type State } from './rules';

const FLASH_GAP = 1.3;
const WARY_GAP = 4;

export function bestHeading(state: State): number {
  const { maze, hero } = state;
  const isArmed = state.light > LANTERN.fullTicks - 10;
  const threats = isArmed
    ? []
    : state.ghosts.filter(
        (ghost) => ghost.frightTicks + ghost.goneTicks < 40 && gapTo(state, ghost) < WARY_GAP,
      );
  const haunted = threats.flatMap(({ cell, next }) => [cell, next, ...exitsOf(maze, next)]);
  const goals =
    gemsLeft(state) === 0
      ? [maze.stairs]
      : maze.items.filter(({ kind }) => kind !== 'oil' || !isArmed).map(({ cell }) => cell);
  const steps = stepsFrom(maze, hero.cell, [...lockedDoors(state), ...haunted]);
  const safetyOf = (cell: number): number =>
    Math.min(...threats.map(({ next }) => vec.distance(spotOf(maze, next), spotOf(maze, cell))));
  const reachable = [...steps.keys()].slice(1);
  const goal =
    reachable.find((cell) => goals.includes(cell)) ?? maxBy(reachable.slice(0, 30), safetyOf);
  const next =
    goal === undefined
      ? maxBy(exitsOf(maze, hero.cell), safetyOf)
      : wayBack(maze, steps, goal).at(-2);
  return range(4).find((heading) => stepFrom(maze, hero.cell, heading) === next) ?? hero.heading;
}

export const bot: Bot<State, Move> = (state) => {
  const { hero, ghosts, light, wanted } = state;
  if (
    light === LANTERN.fullTicks &&
    wanted !== null &&
    ghosts.some(
      (ghost) => isHarmful(ghost) && gapTo(state, ghost) < (ghost.candles ? 2 : 1) * FLASH_GAP,
    )
  )
    return { flash: true };
  const heading = hero.cell === hero.next ? bestHeading(state) : wanted;
  return heading === null || heading === wanted ? undefined : { heading };
};
