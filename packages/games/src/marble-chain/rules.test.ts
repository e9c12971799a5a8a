import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { createRun, type Vec, vec } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { spaced } from '../kits/arcade/curves';
import { bot } from './bot';
import golden from './golden.json';
import { game } from './index';
import { CHARGES } from './matches';
import { PEARL, REEFS } from './reefs';

describeConformance(game, {
  bot,
  golden,
  skillSetup: { level: 9 },
  setups: [{ level: 13, options: { octopus: 'inka' } }],
});
checkHeldKeys(game, bot);

/** A short chain whose pearl at `aimed` lies straight above the octopus. */
function reefWith(hues: string, aimed: number) {
  const run = createRun(game.rules, { seed: 1, level: 1, options: { octopus: 'olly' } });
  run.state.chains = [
    hues.split('').map((hue, index) => ({
      hue: Number(hue),
      along: 378 + (index - aimed) * PEARL,
      girth: 1,
      gift: null,
      cascade: 0,
    })),
  ];
  const leftAfter = (pluck: boolean): string => {
    run.play({ angle: 2700, pluck });
    while (run.ticks < 80 && run.tick());
    return run.state.chains.flatMap((chain) => chain.map(({ hue }) => hue)).join('');
  };
  return { state: run.state, leftAfter };
}

it('closes a gap between like colours, and pays four times for the second match', () => {
  const { state, leftAfter } = reefWith('21100012', 4);
  state.hand = [0, 1];
  expect([leftAfter(false), state.score]).toEqual(['22', 40 + 4 * 30]);
});

it('plucks the odd pearl only with a charged arm, and loads it', () => {
  expect(reefWith('0112110', 3).leftAfter(true)).toBe('0112110');
  const { state, leftAfter } = reefWith('2112112', 3);
  state.charge = CHARGES.olly;
  expect([leftAfter(true), state.hand[0]]).toEqual(['22', 2]);
});

it('keeps every track clear of itself, of the other and of the octopus', () => {
  for (const { seat, tracks } of Object.values(REEFS).map((lay) => lay())) {
    const spots = tracks.flatMap(({ points }) => spaced(points, PEARL + 6));
    const isCrowded = (spot: Vec): boolean =>
      vec.distance(spot, seat) < 80 ||
      spots.some((other) => other !== spot && vec.distance(spot, other) < PEARL);
    expect(spots.filter(isCrowded)).toEqual([]);
  }
});
