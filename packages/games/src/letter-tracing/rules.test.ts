import { describeWorld } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot, writing } from './bot';
import { FIRST_DIGIT, GLYPHS, MOST_STEPS } from './glyphs';
import golden from './golden.json';
import { game } from './index';
import released from './released.json';
import { format, rules } from './rules';
import { figureOf } from './view/garden';

describeWorld(game, { bot, golden, released });

it('writes every letter and digit, on the sheet, and has a picture that begins with each letter', () => {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  for (const [glyph, { character, strokes }] of GLYPHS.entries()) {
    expect(
      writing(glyph, 'stars').every((move) => run.play(move)),
      character,
    ).toBe(true);
    expect(
      strokes.flat().filter(({ x, y }) => Math.min(x, y) < 7 || Math.max(x, y) > 93),
      character,
    ).toEqual([]);
    expect(Math.max(...strokes.map(({ length }) => length))).toBeLessThanOrEqual(MOST_STEPS);
    if (glyph < FIRST_DIGIT) expect(figureOf(glyph)[0]).toBe(character.toLowerCase());
  }
  expect(format.describe(run.state)).toBe('72 of 72');
});

it('takes a stroke only from where it has got to', () => {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  expect([12, 0, 0, 3].map((from) => run.play({ edit: { from, by: 3, ink: 'candy' } }))).toEqual([
    false,
    true,
    false,
    true,
  ]);
});
