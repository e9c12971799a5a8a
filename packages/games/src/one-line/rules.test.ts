import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { bot } from './bot';
import { DOUBLES_FROM, figureFor } from './figure';
import golden from './golden.json';
import { game } from './index';
import { rules } from './rules';
import { nextPost, trapsIn } from './solver';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 12 },
  setups: [{ level: 35, options: { look: 'gold' } }],
});

/** A triangle with a tail from its post 0 to post 3. */
function kite(isOneWay = false) {
  const run = createRun(rules, { seed: 1, level: 2, options: { look: 'red' } });
  const ends: [number, number][] = [
    [0, 1],
    [1, 2],
    [2, 0],
    [0, 3],
  ];
  Object.assign(run.state, {
    tracks: ends.map((pair) => ({ ends: pair, isOneWay, times: 1, left: 1 })),
    answer: [0, 1, 2, 0, 3],
  });
  return run;
}

it('takes any stroke that covers the figure, but none against an arrow', () => {
  const phases = [false, true].map((isOneWay) => {
    const run = kite(isOneWay);
    for (const post of [3, 0, 2, 1, 0]) run.play({ post });
    return run.status().phase;
  });
  expect(phases).toEqual(['won', 'waiting']);
});

it('hints a way on from a stroke of her own, and none from a start that cannot work', () => {
  const hints = [[3], [0, 2], [1]].map((stroke) => {
    const run = kite();
    for (const post of stroke) run.play({ post });
    return nextPost(run.state);
  });
  expect(hints).toEqual([0, 1, undefined]);
});

it('draws the pictures before the doubles with single lines alone', () => {
  const doubled = range(DOUBLES_FROM - 1).filter((level) =>
    figureFor(level + 1, createRng(level)).tracks.some(({ times }) => times > 1),
  );
  expect(doubled).toEqual([]);
});

checkGrading('more traps in a picture', [1, 15, 33], (level, rng) =>
  trapsIn(figureFor(level, rng)),
);
checkGrading('more traps in a pattern', [2, 16, 34], (level, rng) =>
  trapsIn(figureFor(level, rng)),
);
