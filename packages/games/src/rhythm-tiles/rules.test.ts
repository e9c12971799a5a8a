import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { createRun, range } from '@playloft/engine/rules';
import { scoreOf } from '@playloft/engine/testing';
import { expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { notesOf, scoreFor } from './score';
import { SONGS } from './songs';
import { backingFor } from './view/music';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 22, options: { choir: 'tuxedo' } }],
});
checkHeldKeys(game, bot);

it('has eight steps in every bar of every song, and a chord for each half', () => {
  for (const { melody, chords } of SONGS) {
    const bars = melody.split('|');
    expect(bars.filter((bar) => notesOf(bar).steps !== 8)).toEqual([]);
    expect(chords.split(/\s+/)).toHaveLength(2 * bars.length);
  }
  expect(() => SONGS.map((_, index) => scoreOf(backingFor(index + 1)))).not.toThrow();
});

function started() {
  const run = createRun(game.rules, { seed: 1, level: 1, options: { choir: 'alley' } });
  const tap = (lane: number, tick: number) => {
    while (run.ticks < tick && run.tick());
    for (const isDown of [true, false]) run.play({ lane, isDown });
  };
  tap(0, 0);
  return { state: run.state, tap };
}

it('counts as perfect the taps that are as late as the sound check’s were', () => {
  const { state, tap } = started();
  for (const { lane, at } of state.tiles.slice(0, 14)) tap(lane, at + 10);
  expect(state).toMatchObject({ lag: 10, perfects: 10, lives: 9 });
});

it('gives a life back for six notes of a jam, but not on one cat', () => {
  const livesAfter = (cats: number) => {
    const { state, tap } = started();
    const { jam, stepTicks } = scoreFor(1);
    for (const tile of state.tiles) tile.fate = 'sung';
    state.lives = 3;
    for (const note of range(6)) tap(note % cats, Math.round((jam.from + 2 * note) * stepTicks));
    return state.lives;
  };
  expect([livesAfter(2), livesAfter(1)]).toEqual([4, 3]);
});
