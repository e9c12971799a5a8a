import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { settlingOf } from '../kits/arcade/testing';
import { bot } from './bot';
import type { Piece } from './fruits';
import golden from './golden.json';
import { game } from './index';
import { levelAt } from './levels';
import { put } from './pile';
import { piecesIn } from './state';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 16 },
  setups: [{ level: 18, options: { cook: 'fox' } }],
});
checkHeldKeys(game, bot);

const fruit = (size: number): Piece => ({ kind: 'fruit', size });

/** Puts pieces into an empty jar, and lets them settle. */
function jarWith(...pieces: [Piece, number, number][]) {
  const run = createRun(game.rules, { seed: 1, level: 1, options: { cook: 'badger' } });
  for (const [piece, x, y] of pieces) put(run.state, piece, { x, y });
  while (run.ticks < 1200 && run.tick());
  const left = () =>
    piecesIn(run.state).map(({ tag }) => (tag.kind === 'fruit' ? tag.size : tag.kind));
  return { run, left };
}

it('merges twins in a chain, and multiplies the second merge', () => {
  const { run, left } = jarWith([fruit(3), 0, 224], [fruit(2), 1, 176], [fruit(2), 0, 136]);
  expect([left(), run.status()]).toEqual([[4], { phase: 'waiting', score: 15 + 2 * 20 }]);
});

it('keeps frozen twins apart until a merge beside them, which also cracks a walnut', () => {
  const frozen: [Piece, number, number][] = [
    [{ kind: 'ice', size: 1 }, 0, 235],
    [fruit(1), 30, 235],
  ];
  expect(jarWith(...frozen).left()).toEqual(['ice', 1]);
  const walnut: Piece = { kind: 'walnut', size: 0 };
  const { left } = jarWith(
    ...frozen,
    [walnut, -80, 229],
    [fruit(3), -36, 220],
    [fruit(3), -36, 168],
  );
  expect(left().toSorted((one, other) => one - other)).toEqual([2, 4]);
});

it('ripens an apple with honey, but not a peach', () => {
  const honey: Piece = { kind: 'honey', size: 0 };
  expect(jarWith([fruit(5), 0, 209], [honey, 1, 130]).left()).toEqual([6]);
  expect(jarWith([fruit(6), 0, 200], [honey, 1, 130]).left()).toEqual([6, 'honey']);
});

it('serves only what was ordered, and wins with the last customer', () => {
  const { run, left } = jarWith([fruit(5), -90, 209], [fruit(5), 90, 209], [fruit(4), 0, 217]);
  run.state.queued = levelAt(1).orders.length;
  expect([run.play({ serve: 0 }), run.play({ serve: 0 }), run.play({ serve: 1 })]).toEqual([
    true,
    false,
    true,
  ]);
  expect([left(), run.status().phase]).toEqual([[4], 'won']);
});

it('loses a jar that stays full above its rim', () => {
  const frozen = range(10).map((place): [Piece, number, number] => [
    { kind: 'ice', size: 7 },
    122 * ((place % 3) - 1),
    188 - 122 * Math.floor(place / 3),
  ]);
  expect(jarWith(...frozen).run.state.ending).toBe('spilled');
});

it.each([1, 7, 14, 17])('brings a heap to rest in the jar of day %i', (level) => {
  const { state } = createRun(game.rules, { seed: 1, level, options: { cook: 'badger' } });
  for (const place of range(16))
    put(state, fruit((3 * place) % 5), {
      x: 67 * (place % 4) - 99,
      y: -67 * Math.floor(place / 4),
    });
  expect(settlingOf(state.space)).toEqual({ isAtRest: true, highestLeap: 0 });
});

it('throws nothing out of the jar when a melon swells among berries', () => {
  const berries = range(8).map((place): [Piece, number, number] => [
    { kind: 'ice', size: 0 },
    23 * place - 80,
    239,
  ]);
  const { run } = jarWith(...berries);
  put(run.state, fruit(8), { x: 0, y: 175 });
  const { isAtRest, highestLeap } = settlingOf(run.state.space);
  expect(isAtRest).toBe(true);
  expect(highestLeap).toBeLessThan(60);
});
