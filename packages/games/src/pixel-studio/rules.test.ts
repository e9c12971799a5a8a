import { describeWorld } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { openWork } from '../kits/playroom/album';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import released from './released.json';
import { type Edit, rules } from './rules';
import { flattened, type Sprite } from './sprite';

describeWorld(game, { bot, golden, released });

const drawn = (...made: Edit[]): Sprite => {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  run.play({ open: 1 });
  for (const edit of made) run.play({ edit });
  return openWork(run.state);
};
const DIAGONAL: Edit = {
  frame: 0,
  layer: 1,
  ink: 1,
  from: 0,
  to: 255,
  figure: 'line',
  isMirrored: false,
  isNew: true,
};

it('keeps a fill behind a slanting line, and a back layer behind both', () => {
  const cells = flattened(
    drawn(
      DIAGONAL,
      { frame: 0, layer: 1, ink: 2, fill: 1 },
      { frame: 0, layer: 0, ink: 3, fill: 0 },
    ),
    0,
  );
  expect([1, 2, 3].map((ink) => cells.filter((one) => one === ink).length)).toEqual([16, 120, 120]);
});

it('copies a frame without sharing it, and doubles every pixel', () => {
  const sprite = drawn({ frame: 0, do: 'copy' }, DIAGONAL, { frame: 0, do: 'enlarge' });
  expect([0, 1].map((frame) => flattened(sprite, frame).filter(Boolean).length)).toEqual([64, 0]);
});

it.each([
  ['box', 60, 196],
  ['ring', 44, 148],
] as const)('draws a %s with no gap for paint to leak through', (figure, edge, inside) => {
  const cells = flattened(
    drawn({ ...DIAGONAL, figure }, { frame: 0, layer: 1, ink: 2, fill: 120 }),
    0,
  );
  expect([1, 2].map((ink) => cells.filter((one) => one === ink).length)).toEqual([edge, inside]);
});
