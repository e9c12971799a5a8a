import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { LAYOUTS } from './layouts';
import { rules, tilesLeft } from './rules';
import { freeSlots } from './stack';
import { matches } from './tiles';

describeConformance(game, { bot, golden, solvable: true });

const start = (level, seed = 1) => createRun(rules, { seed, level, options: {} });

describe('mahjong solitaire', () => {
  it.each(LAYOUTS.map(({ name, slots }, index) => [name, slots, index + 1]))(
    'deals %s so that it clears with no shuffle',
    (_name, slots, level) => {
      expect(slots.length % 2).toBe(0);
      expect(slots.length).toBeLessThanOrEqual(144);
      for (const seed of range(4)) {
        const run = start(level, seed);
        for (const [one, other] of run.state.solution) expect(run.play({ one, other })).toBe(true);
        expect(run.status().phase).toBe('won');
      }
    },
  );

  it('frees only the uncovered ends of rows', () => {
    const { faces } = start(1).state;
    expect(freeSlots(1, faces).filter((slot) => slot < 4)).toEqual([0, 3]);
    expect(freeSlots(1, faces).filter((slot) => LAYOUTS[0].slots[slot].layer === 2)).toHaveLength(
      4,
    );
  });

  it('matches any two flowers, but no flower with a season', () => {
    expect([matches(34, 37), matches(37, 38), matches(27, 28)]).toEqual([true, false, false]);
  });

  it('keeps the tiles in a shuffle, and leaves them solvable', () => {
    const run = start(2);
    run.play(bot(run.state));
    const sorted = () => tilesLeft(run.state).sort((a, b) => a - b);
    const before = sorted();
    run.play({ shuffle: true });
    expect(sorted()).toEqual(before);
    for (const [one, other] of run.state.solution) run.play({ one, other });
    expect(run.status().phase).toBe('won');
  });
});
