import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { autoplay, type Bot, range } from '@playloft/engine/rules';
import { scoreOf } from '@playloft/engine/testing';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { PHRASE } from './course';
import golden from './golden.json';
import { game } from './index';
import { LEVELS } from './levels';
import type { Move } from './rules';
import type { State } from './state';
import { tuneFor } from './view/music';

describeConformance(game, {
  bot,
  golden,
  solvable: true,
  setups: [{ level: 20, options: { mode: 'practice', dancer: 'dub' } }],
});
checkHeldKeys(game, bot);

const play = (level: number, player: Bot<State, Move>, until?: (state: State) => boolean) =>
  autoplay(
    game.rules,
    player,
    { seed: 1, level, options: { mode: 'show', dancer: 'bop' } },
    ({ state }) => until?.(state) ?? false,
  ).state;

it.each(range(LEVELS.length).map((index) => index + 1))(
  'can be danced on the beat with no crash and no bubble, on level %i',
  (level) => {
    const { phase, crashes, carriedTo } = play(level, bot);
    expect({ phase, crashes, carriedTo }).toEqual({ phase: 'won', crashes: 0, carriedTo: 0 });
  },
);

it('spends a bubble before a heart, and then winds back to the flag', () => {
  const state = play(
    5,
    (now, rng) => (now.hits.length < 8 ? bot(now, rng) : undefined),
    ({ crashes }) => crashes > 0,
  );
  expect(state.carriedTo).toBeGreaterThan(0);
  expect(state.body.x).toBeGreaterThanOrEqual(state.carriedTo);
  expect(state.body.x % PHRASE).toBe(0);
});

it('has a well-written tune for each venue', () => {
  expect(() => [1, 6, 11, 16].map((level) => scoreOf(tuneFor(level)))).not.toThrow();
});
