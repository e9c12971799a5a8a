import { describeConformance } from '@playloft/engine/conformance';
import { autoplay, createRng, MAX_SEED, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { checkGrading } from '../../studio/grading';
import { adviceFor } from './advice';
import { longestLull } from '../kits/arcade/testing';
import { bot } from './bot';
import { unmetIn } from './errands';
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

it('mends a layout of her own with one hint, however far it is from the one that was spun', () => {
  const web = webFor(4, createRng(1));
  const own = web.homes.map(({ x, y }) => ({ x: SIDE - 0.8 * y, y: 0.8 * x }));
  const drops = own.with(0, { x: 0, y: SIDE });
  const advice = adviceFor({ ...web, drops });
  expect([tangledIn(drops, web.threads).length > 0, advice?.kind]).toEqual([true, 'single']);
  expect(advice && tangledIn(drops.with(advice.drop, advice.spot), web.threads)).toEqual([]);
});

it.each(process.env.LONG_TESTS ? [1, 4, 8, 12, 16] : [1, 4])(
  'is untangled by its hints alone on level %i',
  (level) => {
    const web = webFor(level, createRng(level));
    for (let hints = 0; hints < 200 && tangledIn(web.drops, web.threads).length > 0; hints += 1) {
      const advice = adviceFor(web);
      if (advice) web.drops[advice.drop] = advice.spot;
    }
    expect(tangledIn(web.drops, web.threads)).toEqual([]);
  },
);

checkGrading('more drops to be moved', [1, 8, 16], (level, rng) => {
  const setup = { seed: rng.int(0, MAX_SEED), level, options: { look: 'lime' } };
  return autoplay(game.rules, bot, setup).state.moves;
});

it('brings something new at least every five levels', () => {
  const lull = longestLull(LEVEL_COUNT, (level) => {
    const { fixed, errands } = webFor(level, createRng(level));
    return [fixed > 0, ...errands.map(({ kind }) => kind)];
  });
  expect(lull).toBeLessThanOrEqual(5);
});

it('sets errands that the spun web meets, and a web in a corner does not', () => {
  const web = webFor(26, createRng(1));
  const small = web.homes.map(({ x, y }) => ({ x: x / 20, y: y / 20 }));
  expect(unmetIn({ ...web, drops: web.homes })).toEqual([]);
  expect(unmetIn({ ...web, drops: small }).map(({ kind }) => kind)).toEqual(['flower', 'fly']);
});
