import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { isHiding } from './ghosts';
import golden from './golden.json';
import { game } from './index';
import { LEVELS, QUEEN } from './levels';
import { digMaze, stepsFrom } from './maze';
import { areStairsOpen, LANTERN, rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 11 }, { level: 21, options: { explorer: 'lumen' } }],
});

it('puts each key before its door, and leaves no way round a door', () => {
  for (const seed of range(300)) {
    const maze = digMaze(LEVELS[seed % LEVELS.length], createRng(seed));
    for (const { cell, kind, lock } of maze.items) {
      const reach = stepsFrom(maze, maze.start, kind === 'key' ? maze.doors.slice(lock) : []);
      expect(reach.has(cell) && cell !== maze.start).toBe(true);
      expect(reach.has(maze.stairs)).toBe(kind !== 'key');
    }
  }
});

function ambushed(level: number) {
  const run = createRun(rules, { seed: 1, level, options: {} });
  const { maze, ghosts } = run.state;
  run.play({ heading: 2 });
  Object.assign(ghosts[0], { cell: maze.start, next: maze.start });
  return run;
}

it('costs a heart to meet a ghost, unless it has been frightened', () => {
  const [careless, ready] = [ambushed(1), ambushed(1)];
  expect([ready.play({ flash: true }), ready.play({ flash: true })]).toEqual([true, false]);
  for (const run of [careless, ready]) run.tick();
  expect(careless.state).toMatchObject({ hearts: 2, score: 0 });
  expect(ready.state).toMatchObject({ hearts: 3, score: 150 });
});

it('freezes a shy ghost only while it is faced', () => {
  const { maze, ghosts, hero } = ambushed(10).state;
  const ghost = { ...ghosts[0], cell: maze.start + 2, next: maze.start + 2 };
  expect([0, 2].map((heading) => isHiding(maze, ghost, { ...hero, heading }))).toEqual([
    true,
    false,
  ]);
});

it('keeps the stairs shut until a flash has put out each of the queen’s candles', () => {
  const run = ambushed(21);
  const { maze, ghosts } = run.state;
  maze.items = [];
  const opened = range(QUEEN.candles).map(() => {
    Object.assign(ghosts[0], { cell: maze.start, next: maze.start, goneTicks: 0 });
    run.state.light = LANTERN.fullTicks;
    run.play({ flash: true });
    return areStairsOpen(run.state);
  });
  expect(opened).toEqual([false, false, false, true]);
});
