import { describeConformance } from '@playloft/engine/conformance';
import { at, createRun, range, resolveSetup } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { createPacer } from '../kits/racing/view/pacer';
import { bot } from './bot';
import { isWithin } from './cab';
import golden from './golden.json';
import { game } from './index';
import { routeOf } from './route';
import { SHIFTS } from './shifts';
import type { Taste } from './state';
import { STUCK_TICKS } from './tow';
import { QUAY, SPAN, townOf, WALL } from './town';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  everyMoveIsLegal: true,
  setups: [8, 13, 20].map((level) => ({ level, options: { cab: 'zoomer' } })),
});

function driving(steer: number) {
  const run = createRun(game.rules, { seed: 1, level: 20, options: { cab: 'zoomer' } });
  run.play({ steer, skid: false, brake: false });
  return run;
}

it.each([0, 1, -1])('keeps her out of the houses and the sea while she holds %i', (steer) => {
  const run = driving(steer);
  const { cab } = run.state;
  let strays = 0;
  while (run.ticks < 900 && run.tick()) {
    const isAshore = isWithin(cab, { x: SPAN / 2, y: SPAN / 2 }, SPAN / 2 + QUAY);
    if (!isAshore || townOf(20).houses.some((block) => isWithin(cab, block, WALL))) strays += 1;
  }
  expect(strays).toBe(0);
});

it.each<[Taste, number]>([
  ['cake', 40],
  ['thrill', 100],
])('leaves a fare who likes %s with a tip of %i after a crash', (taste, tip) => {
  const run = driving(0);
  const { x, y } = at(townOf(20).houses, 0);
  run.state.ride = { ...at(run.state.waiting, 0), to: { x: 0, y: 0 }, taste, tip: 100, seen: [] };
  Object.assign(run.state.cab, { x: x - WALL - 1.5, y, speed: 25 });
  run.tick();
  expect(run.state.ride.tip).toBe(tip);
});

it('finds a way round the road works to the far corner, on every shift', () => {
  for (const town of SHIFTS.map((_, index) => townOf(index + 1))) {
    const route = routeOf(town, { x: 0, y: 0 }, 0, { x: SPAN, y: SPAN });
    expect(route.filter((spot) => town.works.some((site) => isWithin(spot, site, 1)))).toEqual([]);
  }
});

it('has a pace ghost that sets off with her, and draws clear', () => {
  const run = createRun(game.rules, { ...resolveSetup(game.meta), seed: 1 } as never);
  const pacer = createPacer(run, game.rules, bot);
  expect(pacer()).toBeUndefined();
  run.play({ steer: 0, skid: false, brake: true });
  const ghosts = range(600).map(() => (run.tick(), pacer()));
  expect(ghosts.at(-1)?.cab.speed).toBeGreaterThan(Math.abs(run.state.cab.speed));
});

it('tows a cab that is backed into a corner of the quay to a crossing, and she drives off', () => {
  const run = driving(0);
  const { cab } = run.state;
  Object.assign(cab, { x: 2 - QUAY, y: 2 - QUAY, heading: 0.7, travel: 0.7 });
  run.play({ steer: 0, skid: false, brake: true });
  for (const _ of range(STUCK_TICKS)) run.tick();
  expect(cab).toMatchObject({ x: 0, y: 0, heading: 0 });
  run.play({ steer: 0, skid: false, brake: false });
  for (const _ of range(90)) run.tick();
  expect(cab.x).toBeGreaterThan(15);
});

it('never tows a cab that skids round in its tightest circle', () => {
  const run = createRun(game.rules, { seed: 1, level: 1, options: { cab: 'ladybird' } });
  const { cab } = run.state;
  run.play({ steer: 4, skid: true, brake: false });
  const stalls = range(600).map(() => (run.tick(), cab.stall.ticks));
  expect(Math.max(...stalls)).toBeLessThan(STUCK_TICKS - 1);
});
