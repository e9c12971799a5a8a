import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { createRun, DEGREE, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { HEARTS, rules } from './rules';
import type { Piece } from './state';
import { pieceAt } from './throws';

describeConformance(game, { bot, golden, setups: [{ options: { mode: 'calm', blade: 'frost' } }] });
checkHeldKeys(game, bot);

function airWith(...kinds: Piece['kind'][]) {
  const run = createRun(rules, {
    seed: 1,
    level: 1,
    options: { mode: 'festival', blade: 'bamboo' },
  });
  run.state.pieces = kinds.map((kind, place) =>
    pieceAt(run.state, kind, { x: 90 * place - 90, y: 100 }, { x: 0, y: 0 }),
  );
  Object.assign(run.state, { untilThrow: 999, sliced: 1 });
  const slash = ({ x, y }: Piece) => run.play({ x: Math.round(x), y: Math.round(y), slant: 30 });
  const wait = (ticks: number) => range(ticks).forEach(() => run.tick());
  return { state: run.state, slash, wait };
}

it('parts a fruit along the stroke, and lets a later stroke cut a half but not a quarter', () => {
  const { state, slash, wait } = airWith('melon');
  slash(state.pieces[0]);
  expect(state.pieces.map(({ turn }) => Math.round(turn / DEGREE))).toEqual([30, 210]);
  expect(slash(state.pieces[0])).toBe(false);
  wait(30);
  slash(state.pieces[0]);
  slash(state.pieces[0]);
  wait(15);
  expect([state.score, state.pieces.length, slash(state.pieces[0])]).toEqual([
    10 + 2 * 15,
    4,
    false,
  ]);
});

it('pays for a combo of three', () => {
  const { state, slash, wait } = airWith('kiwi', 'kiwi', 'kiwi');
  state.pieces.forEach(slash);
  wait(20);
  expect(state.score).toBe(3 * 10 + 30);
});

it('takes a heart for a dropped fruit, and none for a half or a firecracker', () => {
  const { state, slash, wait } = airWith('kiwi', 'orange', 'cracker');
  slash(state.pieces[0]);
  wait(200);
  expect([state.pieces, state.hearts]).toEqual([[], HEARTS - 1]);
});

it('takes one heart for a bang, and none for the fruit that it cleared', () => {
  const { state, slash, wait } = airWith('cracker', 'orange');
  slash(state.pieces[0]);
  wait(80);
  expect([state.pieces, state.hearts]).toEqual([[], HEARTS - 1]);
});
