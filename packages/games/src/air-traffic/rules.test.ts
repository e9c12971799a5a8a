import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { clone, createRun, range, type Vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { fly } from './flight';
import golden from './golden.json';
import { game } from './index';
import { ISLANDS } from './islands';
import { LIVES, rules } from './rules';
import { type Craft, SKY } from './state';

describeConformance(game, { bot, golden, setups: [{ options: { island: 'ember' } }] });
checkHeldKeys(game, bot);

const { gates, sights } = ISLANDS.palm;
const spot = ({ x, y }: Vec) => ({ x, y });

function skyWith(...crafts: Partial<Craft>[]) {
  const run = createRun(rules, { seed: 1, level: 1, options: { island: 'palm' } });
  const [first] = run.state.crafts;
  run.state.crafts = crafts.map((craft, id) => ({ ...clone(first), x: 300, y: 350, id, ...craft }));
  run.state.untilArrival = 1e6;
  const send = (craft: number, ...path: Vec[]) =>
    run.play({ craft, isOnward: false, path: path.map(spot) });
  const wait = (ticks: number) => range(ticks).forEach(() => run.tick());
  return { state: run.state, send, wait };
}

it('lands a craft at its own field only', () => {
  const scores = [gates.strip, gates.runway].map((gate) => {
    const { state, send, wait } = skyWith({ model: 'prop' });
    send(0, gate);
    wait(600);
    return state.score;
  });
  expect(scores).toEqual([10, 0]);
});

it('triples the fare for the sight that was asked for, and no other', () => {
  const scores = [0, 1].map((sight) => {
    const { state, send, wait } = skyWith({ wish: 1 });
    send(0, sights[sight], gates.strip);
    wait(1400);
    return state.score;
  });
  expect(scores).toEqual([10, 30]);
});

it('takes one life for a collision, and holds an arrival until its way is clear', () => {
  const { state, send, wait } = skyWith({ x: 250 }, { x: 350 }, { x: 300, y: 400, due: 60 });
  send(0, { x: 400, y: 350 });
  send(1, { x: 200, y: 350 });
  wait(70);
  expect(state.crafts.at(-1)?.due).toBe(1);
  wait(20);
  expect([state.lives, state.crafts.map(({ id }) => id)]).toEqual([LIVES - 1, [2]]);
});

it('keeps a craft that is left alone within the sky', () => {
  const [craft] = skyWith({ model: 'jet' }).state.crafts;
  const strays = range(6000).map(
    () => (fly(craft), Math.max(-craft.x, -craft.y, craft.x - SKY.width, craft.y - SKY.height)),
  );
  expect(Math.max(...strays)).toBeLessThan(20);
});

it('pays five fares for a late flight that lands in time, and one after that', () => {
  const scores = [600, 20].map((ticks) => {
    const { state, send, wait } = skyWith({ model: 'prop', clock: { ticks, ticksLeft: ticks } });
    send(0, gates.strip);
    wait(600);
    return state.score;
  });
  expect(scores).toEqual([50, 10]);
});
