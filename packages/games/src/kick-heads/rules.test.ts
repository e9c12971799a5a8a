import { describeConformance } from '@playloft/engine/conformance';
import { createRng, createRun, range } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot, botWith } from './bot';
import golden from './golden.json';
import { game } from './index';
import { IDLE } from './match';
import { rules } from './rules';
import { CUPS } from './tuning';

describeConformance(game, {
  bot,
  golden,
  setups: [
    { options: { cup: 'friend' } },
    { options: { cup: 'silver', hero: 'moose', length: 'medium' } },
  ],
});

function friendly() {
  const run = createRun(rules, { seed: 1, level: 1, options: { cup: 'friend' } });
  run.play({ seat: 0, ...IDLE });
  return run;
}

function goalsFromShot(y: number, boarded = false) {
  const run = friendly();
  Object.assign(run.state.ball, { x: 190, y, velocity: { x: 13, y: 0 } });
  if (boarded) run.state.boost = { power: 'wall', seat: 1, ticksLeft: 99 };
  range(12).forEach(() => run.tick());
  return run.state.players[0].goals;
}

it('counts a shot under the bar, but not one over it or into the boards', () => {
  expect([goalsFromShot(-70), goalsFromShot(-130), goalsFromShot(-70, true)]).toEqual([1, 0, 0]);
});

it('ends a match in which nobody moves', () => {
  const run = friendly();
  while (run.tick());
  expect(run.state.results).toHaveLength(1);
});

it('does not let a player steer the computer', () => {
  expect(
    createRun(rules, { seed: 1, level: 1, options: { cup: 'gold' } }).play({ seat: 1, ...IDLE }),
  ).toBe(false);
});

it.each([
  ['bronze', 'playground'],
  ['silver', 'bronze'],
  ['gold', 'silver'],
] as const)('has %s beat %s in most matches', (stronger, cup) => {
  const { skill } = CUPS[stronger];
  const wins = range(20).filter((seed) => {
    const run = createRun(rules, { seed, level: 1, options: { cup } });
    run.state.players[0].pace = skill.pace;
    while (run.state.results.length === 0) {
      const move = botWith(skill)(run.state, createRng(0));
      if (move) run.play(move);
      run.tick();
    }
    return run.state.round === 1;
  });
  expect(wins.length).toBeGreaterThanOrEqual(13);
});
