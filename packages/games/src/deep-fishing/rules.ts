/** An otter has a few casts to land a ground's two wanted fish, which bite only on live bait. */
import { type MoveOf, moves, type Rules, sum, type World } from '@playloft/engine/rules';
import { reel } from './hook';
import { type Cue, HALF_WIDTH, type Options, type State } from './state';
import { floatsOf, priceOf } from './tackle';
import { castsAt, seaFor, startle, wantedAt } from './waters';

const move = moves.union([
  moves.fields({ x: moves.int(-HALF_WIDTH, HALF_WIDTH) }),
  moves.fields({ buy: moves.oneOf(['line', 'creel', 'floats']) }),
]);
export type Move = MoveOf<typeof move>;

const POINTS = { album: 300, spareCast: 250 };

export function hasBoth({ prizes }: State): boolean {
  return prizes.length === 2;
}

function land(state: State, { rng, cue }: World<Cue>): void {
  const { hooked, level } = state;
  const worth = sum(hooked.map((one) => one.worth));
  const prizes = wantedAt(level).filter((kind) => hooked.some((one) => one.kind === kind));
  state.prizes.push(...prizes);
  state.purse += worth;
  state.score += worth + (hasBoth(state) ? POINTS.album + POINTS.spareCast * state.castsLeft : 0);
  cue({ kind: 'landed', worth, count: hooked.length, prizes });
  state.going = hasBoth(state) || state.castsLeft === 0 ? 'home' : 'boat';
  Object.assign(state, {
    hooked: [],
    hook: { x: 0, y: 0 },
    target: 0,
    sea: seaFor(level, state.prizes, rng),
  });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options }) => ({
    ...options,
    level,
    ticks: 0,
    going: 'boat',
    castsLeft: castsAt(level),
    hook: { x: 0, y: 0 },
    target: 0,
    sea: seaFor(level, [], rng),
    hooked: [],
    floats: 0,
    calmUntil: 0,
    tackle: { line: 0, creel: 0, floats: 0 },
    prizes: [],
    purse: 0,
    score: 0,
  }),
  play(state, chosen, { cue }) {
    if ('buy' in chosen) {
      const price = priceOf(state, chosen.buy);
      if (state.going !== 'boat' || price === undefined || price > state.purse) return false;
      state.purse -= price;
      state.tackle[chosen.buy] += 1;
      cue({ kind: 'bought' });
      return true;
    }
    state.target = chosen.x;
    if (state.going !== 'boat') return true;
    Object.assign(state, {
      going: 'down',
      castsLeft: state.castsLeft - 1,
      floats: floatsOf(state),
    });
    cue({ kind: 'cast' });
    return true;
  },
  tick(state, world) {
    state.ticks += 1;
    startle(state, world.rng);
    reel(state, world);
    if (state.hook.y <= 0) land(state, world);
  },
  status(state) {
    const { going, score } = state;
    if (going === 'home') return { phase: hasBoth(state) ? 'won' : 'lost', score };
    return { phase: going === 'boat' ? 'waiting' : 'running', score };
  },
};
