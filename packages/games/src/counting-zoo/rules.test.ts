import { describeWorld } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { openWork } from '../kits/playroom/album';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import released from './released.json';
import { rules } from './rules';
import { isComparing } from './view/enclosure';
import { answerTo, orderFor, RESIDENTS } from './zoo';

describeWorld(game, { bot, golden, released });

it('asks only what fits the trays and the animal, with one right card', () => {
  const rng = createRng(1);
  for (const [animal, { most }] of RESIDENTS.entries()) {
    const faulty = range(100)
      .map((meals) => orderFor(animal, meals, rng))
      .filter((order) => {
        const rightCards = order.cards.filter((card) => card === answerTo(order)).length;
        const overflows = !isComparing(order) && Math.max(order.left, order.right) > 10;
        return (
          answerTo(order) > most ||
          answerTo(order) < 1 ||
          overflows ||
          rightCards !== Number(order.task !== 'give')
        );
      });
    expect(faulty).toEqual([]);
  }
});

it('answers a wrong meal with help, and takes nothing away', () => {
  const run = createRun(rules, { seed: 1, level: 1, options: {} });
  for (const edit of [{ give: 1 }, { answer: 1 }]) run.play({ edit });
  expect(openWork(run.state)).toMatchObject({ meals: 0, given: 1, isHelped: true });
});
