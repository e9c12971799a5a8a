import { describeWorld } from '@playloft/engine/conformance';
import { createRun, range, vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { dotOf } from './outline';
import { dotCountOf } from './pictures';
import released from './released.json';
import { COUNTINGS, labelOf, rules } from './rules';

describeWorld(game, { bot, golden, released });

it.each([0, 12, 20, 25, 29])(
  'spreads the dots of picture %i round it, on the sheet and apart',
  (picture) => {
    const dots = range(dotCountOf(picture)).map((dot) => dotOf(picture, dot));
    const gaps = dots.flatMap((dot, index) =>
      dots.slice(0, index).map((other) => vec.distance(dot, other)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(8);
    expect(dots.filter(({ x, y }) => Math.min(x, y) < 3 || Math.max(x, y) > 97)).toEqual([]);
  },
);

it('takes only the next dot, and counts in five ways', () => {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  expect([1, 0, 0, 1].map((dot) => run.play({ edit: { dot, counting: 'twos' } }))).toEqual([
    false,
    true,
    false,
    true,
  ]);
  expect(COUNTINGS.map((counting) => labelOf(counting, 25, 26))).toEqual([
    '26',
    '52',
    '130',
    'Z',
    '1',
  ]);
});
