import { checkHeldKeys, describeConformance } from '@playloft/engine/conformance';
import { autoplay, type Bot } from '@playloft/engine/rules';
import { expect, it } from 'vitest';
import { bot } from './bot';
import { CONTEST_NAMES, type ContestName, CONTESTS } from './contests/all';
import golden from './golden.json';
import { game } from './index';
import type { Move } from './rules';
import type { State } from './state';

describeConformance(game, { bot, golden, skillSetup: { level: 8 }, setups: [{ level: 20 }] });
checkHeldKeys(game, bot);

const setup = {
  seed: 3,
  level: 1,
  options: { people: '1', rivals: 'easy', dumpling: 'bao' },
} as const;

function scoreIn(name: ContestName, player: Bot<State, Move>, seed: number) {
  const start: typeof game.rules.start = (rng, wanted) => {
    const state = game.rules.start(rng, wanted);
    state.programme[0] = name;
    for (const one of state.bout.players) Object.assign(one, CONTESTS[name].lane(one.seat));
    return state;
  };
  const run = autoplay(
    { ...game.rules, start },
    player,
    { ...setup, seed },
    ({ state }) => state.series.part === 'tally',
  );
  return run.state.bout.players[0]!.score;
}

it.each(CONTEST_NAMES)('pays more for skill than for a held button in %s', (name) => {
  const holder: Bot<State, Move> = ({ hands }) =>
    hands[0]!.isDown ? undefined : { seat: 0, isDown: true };
  const total = (player: Bot<State, Move>) => scoreIn(name, player, 1) + scoreIn(name, player, 2);
  expect(total(bot)).toBeGreaterThan(total(holder));
});

it('gives the lucky coin to whoever trails alone', () => {
  const { state } = autoplay(game.rules, bot, setup, (run) => run.state.lucky !== null);
  const { points } = state.series;
  expect(points.filter((some) => some <= points[state.lucky!]!)).toHaveLength(1);
});
