import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range } from '@playloft/engine/rules';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { solvedColors, solvedFaces, turned } from './cube';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';

describeConformance(game, { bot, golden, solvable: true, setups: [{ level: 17 }, { level: 20 }] });

const FACE_TURNS = range(3).flatMap((axis) =>
  [0, 2].flatMap((layer) => [1, 2, 3].map((quarters) => ({ axis, layer, quarters }))),
);
const start = (level: number) => createRun(rules, { seed: 1, level, options: {} });

it('has the published numbers of positions one to four turns from solved', () => {
  let frontier = [solvedColors(3)];
  const seen = new Set([frontier[0].join('')]);
  const counts = range(4).map(() => {
    const next = frontier.flatMap((colors) => FACE_TURNS.map((turn) => turned(3, colors, turn)));
    frontier = next.filter((colors) => seen.size < seen.add(colors.join('')).size);
    return frontier.length;
  });
  expect(counts).toEqual([18, 243, 3240, 43_239]);
});

it('comes back after 105 rounds of R then U', () => {
  let colors = solvedColors(3);
  const solvedAt = range(105).filter(() => {
    for (const axis of [0, 1]) colors = turned(3, colors, { axis, layer: 2, quarters: 3 });
    return solvedFaces(3, colors) === 6;
  });
  expect(solvedAt).toEqual([104]);
});

it('counts a cube as solved whichever way up it is', () => {
  const rolled = range(3).reduce(
    (colors, layer) => turned(3, colors, { axis: 0, layer, quarters: 1 }),
    solvedColors(3),
  );
  expect(solvedFaces(3, rolled)).toBe(6);
});

it('has no third layer on the small cube, and counts one layer turned twice as one turn', () => {
  const run = start(17);
  expect(run.play({ axis: 0, layer: 2, quarters: 1 })).toBe(false);
  range(2).forEach(() => run.play({ axis: 0, layer: 1, quarters: 1 }));
  expect(run.state.turns).toBe(1);
});

it('can be hinted home from anywhere', () => {
  const turn = fc.record({
    axis: fc.nat(2),
    layer: fc.nat(2),
    quarters: fc.integer({ min: 1, max: 3 }),
  });
  const home = fc.property(fc.array(turn, { maxLength: 40 }), (wandering) => {
    const run = start(20);
    for (const wrong of wandering) run.play(wrong);
    while (run.status().phase === 'waiting') run.play(bot(run.state)!);
    return run.status().phase === 'won';
  });
  fc.assert(home, { seed: 1 });
});
