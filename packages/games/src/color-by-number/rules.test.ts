import { describeConformance } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { marked, stripes } from '../kits/drawing/patterns';
import { block, egg } from '../kits/drawing/shapes';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { pictureOf } from './picture';
import { PICTURES } from './pictures/index';
import { rules } from './rules';

describeConformance(game, { bot, golden, solvable: true, cannotFail: true });

describe('color by number', () => {
  const levels = PICTURES.map(({ name }, index) => ({ name, level: index + 1 }));

  it.each(levels)('numbers every patch of $name where a tap finds it', (level) => {
    const picture = pictureOf(level);
    const { patches, shapes, paints } = picture;
    expect(patches.filter((label, patch) => picture.patchAt(label) !== patch)).toEqual([]);
    expect(shapes.filter(({ print, patch }) => print === undefined && patch === undefined)).toEqual(
      [],
    );
    expect(paints.length).toBeLessThanOrEqual(16);
  });

  it('has more patches in each picture than in the one before', () => {
    const counts = levels.map((level) => pictureOf(level).patches.length);
    expect(counts).toEqual(counts.toSorted((fewer, more) => fewer - more));
  });

  it('keeps stripes and marks within their shape', () => {
    const base = block('red', 10, 10, 20, 20);
    const cut = [...stripes(base, ['blue'], 4, 30), ...marked(base, egg('blue', 30, 30, 9))];
    const reaches = cut.flatMap(({ points }) => points.flatMap(({ x, y }) => [x - 20, y - 20]));
    expect(Math.max(...reaches.map(Math.abs))).toBeCloseTo(10);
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
