import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRun, range } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { COLORLESS, columnOf, rowOf } from './board';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { LEVELS } from './levels';
import { rules } from './rules';

describeConformance(game, { bot, golden, skillSetup: { level: 17 }, setups: [{ level: 21 }] });

/** A board with no match on it, and rubies at these places. */
function boardWith(rubies, powers = {}) {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  run.state.cells.forEach((cell, place) => {
    const color = rubies.includes(place) ? 0 : 1 + ((columnOf(place) + 2 * rowOf(place)) % 4);
    cell.gem = {
      id: 1000 + place,
      color: powers[place] === 'prism' ? COLORLESS : color,
      power: powers[place] ?? null,
    };
  });
  return run;
}

function firstClearing(run, from, to) {
  expect(run.play({ from, to })).toBe(true);
  while (run.state.cascade.next === 'clear') run.tick();
  return run.state.cells;
}

describe('gem cascade', () => {
  it.each([
    ['column', [0, 1, 3, 9]],
    ['prism', [0, 1, 3, 4, 9]],
  ])('makes a %s where the swap ended', (power, rubies) => {
    expect(firstClearing(boardWith(rubies), 9, 2)[2].gem.power).toBe(power);
  });

  it('makes a bomb of an L', () => {
    expect(firstClearing(boardWith([0, 1, 3, 9, 16]), 3, 2)[2].gem.power).toBe('bomb');
  });

  it.each([
    ['row', 'column', 14],
    ['bomb', 'bomb', 25],
    ['bomb', 'row', 36],
    ['prism', 'prism', 56],
  ])('clears %s with %s: %i gems', (one, other, count) => {
    expect(
      firstClearing(boardWith([], { 23: one, 24: other }), 23, 24).filter(({ gem }) => !gem),
    ).toHaveLength(count);
  });

  it('refuses a swap that matches nothing', () => {
    expect(boardWith([]).play({ from: 0, to: 1 })).toBe(false);
  });

  it.each(range(LEVELS.length).map((index) => index + 1))(
    'lets plain good play win level %i within a few tries',
    (level) => {
      expect(
        range(4).some(
          (seed) => autoplay(rules, bot, { seed, level, options: {} }).status().phase === 'won',
        ),
      ).toBe(true);
    },
  );
});
