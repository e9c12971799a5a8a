import { describeConformance } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { labelsOf, patchAt } from './labels';
import { PICTURES } from './pictures';
import { rules } from './rules';

describeConformance(game, { bot, golden, solvable: true, cannotFail: true });

describe('color by number', () => {
  it.each(PICTURES)('leaves room to number and tap every patch of $name', ({ patches, paints }) => {
    const cramped = labelsOf(patches).flatMap((label, patch) =>
      label.room >= 1 && patchAt(patches, label) === patch ? [] : [patch],
    );
    expect(cramped).toEqual([]);
    expect(paints.length).toBeLessThanOrEqual(12);
  });

  it('takes only the right paint, and finishes only when all is painted', () => {
    const run = createRun(rules, { seed: 1, level: 1, options: {} });
    const { patch, pot } = bot(run.state);
    expect(
      [{ patch, pot: pot + 1 }, { finish: true }, { patch, pot }, { patch, pot }].map((move) =>
        run.play(move),
      ),
    ).toEqual([false, false, true, false]);
  });
});
