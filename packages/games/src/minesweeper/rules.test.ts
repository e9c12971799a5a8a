import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { bot } from './bot';
import { MINE, neighboursOf, provenSafe } from './field';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { FIELDS, rules } from './rules';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ options: { field: 'large' } }],
});

function begun(seed, field = 'small', square = 0) {
  const run = createRun(rules, { seed, level: 1, options: { field } });
  run.play({ square, flag: false });
  return run;
}

describe('minesweeper', () => {
  it.each(Object.keys(FIELDS))(
    'never needs a guess on a %s field, wherever it is begun',
    (field) => {
      for (const seed of range(12)) {
        const run = begun(seed, field, seed * 7);
        expect(run.state.counts.filter((count) => count === MINE)).toHaveLength(
          FIELDS[field].mines,
        );
        while (run.status().phase === 'running') {
          // Shown only the open squares, so that it cannot peek.
          const seen = {
            ...run.state,
            counts: run.state.counts.map((count, square) => (run.state.open[square] ? count : 0)),
          };
          expect(run.play({ square: provenSafe(seen)[0], flag: false })).toBe(true);
        }
        expect(run.status().phase).toBe('won');
      }
    },
  );

  it('digs round a number only when it has its flags, and trusts them', () => {
    const run = begun(3);
    const { state } = run;
    const closedBy = (square) => neighboursOf(state, square).filter((one) => !state.open[one]);
    const square = state.counts.findIndex(
      (count, one) => count === 1 && state.open[one] && closedBy(one).length > 1,
    );
    expect(run.play({ square, flag: false })).toBe(false);
    run.play({ square: closedBy(square).find((one) => state.counts[one] !== MINE), flag: true });
    run.play({ square, flag: false });
    expect(run.status().phase).toBe('lost');
  });
});
