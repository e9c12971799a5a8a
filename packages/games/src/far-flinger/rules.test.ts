import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { autoplay, type Bot, createRun } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { takingsOf } from './gear';
import golden from './golden.json';
import { game } from './index';
import type { Move } from './rules';
import { MOON, type State } from './state';

describeConformance(game, { bot, golden, setups: [{ options: { cow: 'bluebell' } }] });
checkHeldKeys(game, bot);

const SETUP = { seed: 1, level: 1, options: { cow: 'buttercup' as const } };

/** She is a sixth of a second above bare ground, and presses at these ticks. */
function reboundAfter(...presses: number[]): number {
  const run = createRun(game.rules, SETUP);
  Object.assign(run.state, { step: 'flying', things: [], sown: MOON });
  Object.assign(run.state.flight, {
    y: -70,
    velocity: { x: 300, y: 380 },
    breath: 0,
    sincePress: 99,
  });
  while (run.state.flight.velocity.y > 0) {
    run.play({ hold: presses.includes(run.ticks) });
    run.tick();
  }
  return -run.state.flight.velocity.y;
}

it('bounces higher for one well-timed press, but not for drumming', () => {
  expect(reboundAfter(4)).toBeGreaterThan(1.3 * reboundAfter());
  expect(reboundAfter(2, 4, 6)).toBe(reboundAfter());
});

it('pitches a camp where she stops, pays her, and sells only what she can afford', () => {
  const run = autoplay(game.rules, bot, SETUP, ({ state }) => state.step === 'shop');
  expect(run.state).toMatchObject({ camps: [run.state.flight.x], coins: takingsOf(run.state) });
  run.state.coins = 45;
  expect([run.play({ buy: 'spoon' }), run.play({ buy: 'wings' }), run.state.coins]).toEqual([
    true,
    false,
    5,
  ]);
});

it('never reaches the moon on one held button', () => {
  const holder: Bot<State, Move> = (state, rng) =>
    state.step === 'shop' ? bot(state, rng) : { hold: true };
  expect(autoplay(game.rules, holder, SETUP).status().phase).toBe('lost');
});
