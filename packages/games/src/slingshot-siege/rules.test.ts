import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { bodyOf, removeBody, wake } from '@playloft/engine/physics';
import { at, createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { partOf } from '../kits/arcade/relay';
import { settlingOf } from '../kits/arcade/testing';
import { bot } from './bot';
import { BLOCK_HEALTH, crewOf } from './fort';
import golden from './golden.json';
import { game } from './index';
import { bodiesOf } from './state';

describeConformance(game, {
  bot,
  golden,
  oneMoveCanWin: true,
  skillSetup: { level: 9 },
  setups: [{ level: 12, options: { sling: 'oak' } }, { level: 31 }],
});
checkHeldKeys(game, bot);

const siegeOf = (level: number) =>
  createRun(game.rules, { seed: 1, level, options: { sling: 'twig' } });

it.each([1, 10, 30])('leaves fort %i standing and whole after a miss', (level) => {
  const run = siegeOf(level);
  const blocks = () => bodiesOf(run.state, 'block').map(({ x, y, tag }) => ({ x, y, ...tag }));
  const before = blocks();
  run.play({ bug: at(run.state.crew, 0), angle: 850, power: 25 });
  while (run.tick());
  expect(blocks()).toEqual(before);
  expect(run.status()).toEqual({ phase: 'waiting', score: 0 });
});

it('splits the ladybirds once, and slings only who is in the crew', () => {
  const run = siegeOf(3);
  expect(run.play({ bug: 'spider', angle: 300, power: 80 })).toBe(false);
  run.play({ bug: 'ladybirds', angle: 300, power: 80 });
  expect([run.play({ trick: true }), run.play({ trick: true })]).toEqual([true, false]);
  expect(bodiesOf(run.state, 'bug')).toHaveLength(3);
});

it('has the spider haul a block towards the sling', () => {
  const run = siegeOf(11);
  run.play({ bug: 'spider', angle: 200, power: 100 });
  while (!run.state.volley?.thread && run.tick());
  const caught = bodyOf(run.state.space, run.state.volley?.thread?.body ?? 0);
  const { x } = caught;
  while (run.state.volley?.thread && run.tick());
  expect(caught.x).toBeLessThan(x - 80);
});

it('takes spare bugs on to a march’s next fort', () => {
  const run = siegeOf(31);
  for (const { tag } of bodiesOf(run.state, 'slug')) Object.assign(tag, { health: 0 });
  run.play({ bug: 'beetle', angle: 850, power: 25 });
  while (run.tick());
  expect([partOf(run.state), run.state.crew]).toEqual([1, crewOf('ppplp')]);
});

it('has a nurse mend a fort after each shot', () => {
  const run = siegeOf(36);
  const { tag } = at(bodiesOf(run.state, 'block'), 0);
  Object.assign(tag, { health: 1 });
  run.play({ bug: 'pillbug', angle: 850, power: 25 });
  while (run.tick());
  expect(tag).toMatchObject({ health: BLOCK_HEALTH.wood });
});

it.each([10, 20, 30])('lets fort %i fall into a still heap when it loses a post', (level) => {
  const { state } = siegeOf(level);
  removeBody(state.space, at(bodiesOf(state, 'block'), 0));
  for (const block of bodiesOf(state, 'block')) wake(state.space, block);
  const { isAtRest, highestLeap } = settlingOf(state.space);
  expect(isAtRest).toBe(true);
  expect(highestLeap).toBeLessThan(20);
});
