import { describeConformance } from '@playloft/engine/conformance';
import { createRun, range } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { bot } from './bot';
import { CLASSES } from './enemies';
import { FORMATIONS } from './formations';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { rules } from './rules';
import { isOnField, MOST_HEARTS } from './state';

describeConformance(game, { bot, golden, solvable: true, skillSetup: { level: 10 } });

function flying(ticks, level = 1) {
  const run = createRun(rules, { seed: 1, level, options: {} });
  run.play({ x: 16, y: 496 });
  for (const _ of range(ticks)) run.tick();
  return run;
}

describe('star defender', () => {
  it('starts and ends every formation off the field', () => {
    for (const [name, formation] of Object.entries(FORMATIONS)) {
      const ages = name === 'flagship' ? [0] : [0, formation.lifeTicks];
      expect(
        range(formation.ships)
          .flatMap((ship) => ages.map((age) => formation.placeOf(ship, age)))
          .filter((place) => isOnField(place)),
        name,
      ).toEqual([]);
    }
  });

  it('takes one heart for a volley, and then shields the ship', () => {
    const run = flying(60);
    run.state.shots = range(3).map(() => ({ ...run.state.ship, velocity: { x: 0, y: 0 } }));
    for (const _ of range(30)) run.tick();
    expect(run.state).toMatchObject({ hearts: MOST_HEARTS - 1, power: 1 });
  });

  it('spends a nova on the whole formation, which drops a gift', () => {
    const run = flying(100);
    expect([run.play({ nova: true }), run.play({ nova: true })]).toEqual([true, false]);
    expect(run.status().score).toBe(5 * CLASSES.drone.points + 100);
    expect(run.state.gifts.length).toBeGreaterThan(0);
  });
});
