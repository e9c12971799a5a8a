import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { cellsAround, createRun, flood, range, SIDES_AND_CORNERS } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { GARDENS, GRID } from './gardens';
import golden from './golden.json';
import { game } from './index';
import { cellsOf, lawnsAround } from './paths';
import { rules } from './rules';
import type { Heading } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 20, options: { snake: 'python' } }, { options: { goal: 'classic' } }],
});
checkHeldKeys(game, bot);

const start = (level: number) =>
  createRun(rules, { seed: 1, level, options: { goal: 'garden', snake: 'grass' } });
const cell = (column: number, row: number) => row * GRID.columns + column;

function step(run: ReturnType<typeof start>, turn?: Heading) {
  if (turn) run.play({ turn });
  const { steps } = run.state;
  while (run.state.steps === steps && run.tick());
}

it('makes two quick turns on two steps, and never turns back on itself', () => {
  const run = start(1);
  step(run, 'right');
  const asked = (['left', 'up', 'left', 'up'] as const).map((turn) => run.play({ turn }));
  step(run);
  step(run);
  expect([asked, run.state.body[0]]).toEqual([[false, true, true, false], cell(3, 13)]);
});

it('loses a heart at the edge, and waits for a way that is clear', () => {
  const run = start(1);
  run.play({ turn: 'right' });
  while (run.tick());
  expect([run.state.hearts, run.play({ turn: 'down' }), run.play({ turn: 'up' })]).toEqual([
    2,
    false,
    true,
  ]);
});

it('opens a bud on touching its fourth side', () => {
  const run = start(2);
  run.state.body = range(7).map((part) => cell(4, 3 + part));
  run.state.berry = cell(0, 0);
  for (const turn of ['up', 'right', undefined, 'down', undefined] as const) step(run, turn);
  expect(run.state.ground[cell(5, 3)]).toBe('bud');
  step(run, 'left');
  expect(run.state.ground[cell(5, 3)]).toBe('flower');
});

it('leaves room round every bud, and a way to it once the gates are open', () => {
  for (const level of range(GARDENS.length)) {
    const { state } = start(level + 1);
    state.ground = state.ground.map((ground) => (ground === 'gate' ? 'lawn' : ground));
    const reached = flood(state.body[0], (from) => lawnsAround(state, from));
    const rings = cellsOf(state, 'bud').flatMap((bud) => cellsAround(GRID, bud, SIDES_AND_CORNERS));
    expect(reached, `garden ${level + 1}`).toEqual(
      expect.arrayContaining([...rings, ...state.body]),
    );
  }
});
