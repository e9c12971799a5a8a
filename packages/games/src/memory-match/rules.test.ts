import { describeConformance, describeMatch } from '@playloft/engine/conformance';
import { createRun } from '@playloft/engine/rules';
import { describe, expect, it } from 'vitest';
import { bot } from './bot';
import golden from './golden.json' with { type: 'json' };
import { game } from './index';
import { match } from './match';
import { opponent } from './opponent';
import { rules } from './rules';
import { setsOf, starsOf } from './state';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  skillSetup: { level: 9 },
  setups: [
    { level: 16, options: { players: 'two' } },
    { level: 8, options: { players: 'rival' } },
  ],
});

describeMatch(game, match, {
  opponent,
  setup: { level: 8 },
  matchesForStrength: 40,
  hidden({ cards }, _viewer, rng) {
    const unseen = cards.filter(({ seen }) => !seen);
    const pictures = rng.shuffled(unseen.map(({ picture }) => picture));
    for (const card of unseen) card.picture = pictures.pop();
  },
});

function table(level, players = 'one') {
  const run = createRun(rules, { seed: 1, level, options: { players } });
  run.state.cards.sort((a, b) => a.picture.localeCompare(b.picture));
  const turn = (...places) => places.map((place) => run.play({ seat: run.state.turn, place }));
  return { run, turn };
}

describe('memory match', () => {
  it('passes the turn on a miss, and keeps it on a match', () => {
    const { run, turn } = table(1, 'two');
    turn(0, 2, 0, 1);
    expect([run.state.turn, setsOf(run.state, 1), run.state.misses]).toEqual([1, 1, 1]);
  });

  it('refuses the same card twice, and a matched one', () => {
    expect(table(1).turn(0, 0, 1, 1)).toEqual([true, false, true, false]);
  });

  it('waits for the third of a set', () => {
    const { run, turn } = table(6);
    turn(0, 1);
    expect(setsOf(run.state, 0)).toBe(0);
    turn(2);
    expect(setsOf(run.state, 0)).toBe(1);
  });

  it('earns a peek at three unseen cards with two matches in a row', () => {
    const { run, turn } = table(3);
    turn(0, 1);
    expect(run.play({ peek: true })).toBe(false);
    turn(2, 3);
    expect([run.play({ peek: true }), run.play({ peek: true })]).toEqual([true, false]);
    expect(run.state.peeked.filter((place) => place > 3)).toHaveLength(3);
    turn(4);
    expect(run.state.peeked).toEqual([]);
  });

  it('takes a star when the spare misses run out', () => {
    const { state } = table(1).run;
    expect([4, 5, 8].map((misses) => starsOf({ ...state, misses }))).toEqual([3, 2, 1]);
  });

  it('lets only Owl move on its turn, and gives no points for its sets', () => {
    const { run, turn } = table(1, 'rival');
    turn(0, 2);
    expect(turn(4)).toEqual([false]);
    for (const card of run.state.cards) Object.assign(card, { seen: true, noted: true });
    while (run.tick());
    expect(run.status()).toMatchObject({ phase: 'lost', score: 0 });
  });
});
