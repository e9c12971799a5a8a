import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { stepDown } from './fire';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { type Breed, CELL, GRID, type Imp, isImp, STREET } from './state';
import { cellAt, dropFrom, glide, WIDEST_ANGLE } from './water';

describeConformance(game, { bot, golden, setups: [{ options: { elephant: 'rosie' } }] });
checkHeldKeys(game, bot);

/** A house with only these imps, each given by its column and row. */
function houseWith(...imps: [Breed, number, number, number][]) {
  const run = createRun(rules, { seed: 1, level: 1, options: { elephant: 'nelly' } });
  run.state.cells.fill(null);
  run.state.x = 4.5 * CELL;
  const placed = imps.map(
    ([kind, heat, column, row], id) =>
      (run.state.cells[row * GRID.columns + column] = { id, kind, heat }),
  );
  const finish = () => {
    while (run.tick());
    return placed.map(({ heat }) => heat);
  };
  return { run, finish };
}

it('cools an imp by one for each drop, and a pan not at all from below', () => {
  for (const [breed, left] of [
    ['imp', 5],
    ['pan', 9],
  ] as const) {
    const { run, finish } = houseWith([breed, 9, 4, 3]);
    run.play({ angle: 0 });
    expect(finish()).toEqual([left]);
  }
});

it('sends the rest of the stream where the trunk is swung', () => {
  const { run, finish } = houseWith(['imp', 9, 4, 3], ['imp', 9, 6, 5]);
  run.play({ angle: 0 });
  run.tick();
  run.play({ angle: 450 });
  expect(finish()).toEqual([8, 6]);
});

it('is saved by the rain once', () => {
  const { run, finish } = houseWith(['imp', 999, 0, 6], ['imp', 999, 0, 2]);
  const phases = range(5).map(() => (run.play({ angle: 0 }), finish(), run.status().phase));
  expect(phases).toEqual(['waiting', 'waiting', 'waiting', 'waiting', 'lost']);
});

it('brings every drop down, and none through an imp', () => {
  const rng = createRng(4);
  for (const _ of range(200)) {
    const cells = range(64).map((id) =>
      id < 56 && rng.chance(0.35) ? { id, kind: 'imp' as const, heat: 2 } : null,
    );
    const drop = dropFrom(rng.range(22, 330), rng.int(-WIDEST_ANGLE, WIDEST_ANGLE));
    let isThrough = false;
    for (let stride = 0; stride < 50_000 && drop.y < STREET; stride += 1) {
      glide(cells, drop, (cell) => rng.chance(0.1) && (cells[cell] = null));
      isThrough ||= isImp(cells[cellAt(drop)]);
    }
    expect([drop.y >= STREET, isThrough]).toEqual([true, false]);
  }
});

it('has a prowler step aside, and a stoker heat its neighbours only', () => {
  const { state } = createRun(game.rules, { seed: 1, level: 1, options: { elephant: 'nelly' } });
  const imp = (kind: Breed): Imp => ({ id: state.nextId++, kind, heat: 20 });
  const [prowler, near, far] = [imp('prowler'), imp('imp'), imp('imp')];
  state.cells.fill(null).splice(16, 8, prowler, null, null, null, imp('stoker'), near, far, null);
  stepDown(state, createRng(1));
  expect([state.cells.indexOf(prowler), near.heat, far.heat]).toEqual([25, 22, 20]);
});
