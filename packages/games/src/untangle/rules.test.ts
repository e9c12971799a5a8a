import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRng, MAX_SEED, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { SIDE } from './state';
import { LEVEL_COUNT, tangledIn, webFor } from './web';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  oneMoveCanWin: true,
  skillSetup: { level: 12 },
  setups: [{ level: 30, options: { look: 'lime' } }],
});

it('spins webs that lie flat at home, and start tangled', () => {
  for (const seed of range(30)) {
    const { homes, drops, threads } = webFor(1 + (seed % LEVEL_COUNT), createRng(seed));
    expect([tangledIn(homes, threads), tangledIn(drops, threads).length > 0]).toEqual([[], true]);
  }
});

it('takes a mirrored layout, but not a heap or a row of drops', () => {
  const { homes, threads } = webFor(3, createRng(1));
  const layouts = [
    homes.map(({ x, y }) => ({ x: SIDE - x, y })),
    homes.map(() => ({ x: 9, y: 9 })),
    homes.map((_, drop) => ({ x: 30 * drop, y: 9 })),
  ];
  expect(layouts.map((drops) => tangledIn(drops, threads).length === 0)).toEqual([
    true,
    false,
    false,
  ]);
});

checkGrading('more drops to be moved', [1, 8, 16], (level, rng) => {
  const setup = { seed: rng.int(0, MAX_SEED), level, options: { look: 'lime' } };
  return autoplay(game.rules, bot, setup).state.moves;
});
