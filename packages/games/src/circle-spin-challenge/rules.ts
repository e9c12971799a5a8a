/** Circle Spin Challenge: turn a ring of colours so that each incoming comet meets its own. */
import { type MoveOf, moves, type Rules, type World } from '@playloft/engine/rules';
import { type Comet, type Gift, isFollower, launchComets } from './comets';
import {
  colorFacing,
  type Cue,
  LIVES,
  MOST_NOVAS,
  multiplierOf,
  type Options,
  paceOf,
  startAt,
  type State,
} from './state';
import { flightTicksAt, waveAt } from './waves';

export const SLOW_TICKS = 420;
const COMETS_A_WAVE = 8;
const POINTS = { comet: 10, rock: 20, raider: 250 };

const move = moves.union([
  moves.fields({ turn: moves.union([moves.literal(-1), moves.literal(1)]) }),
  moves.fields({ nova: moves.literal(true) }),
]);
export type Move = MoveOf<typeof move>;

function receive(state: State, gift: Gift): void {
  if (gift === 'slow') state.slowTicks = SLOW_TICKS;
  if (gift === 'nova') state.novas = Math.min(MOST_NOVAS, state.novas + 1);
  if (gift === 'prism') state.prisms = 1;
  if (gift === 'mend') state.lives = Math.min(LIVES, state.lives + 1);
}

/** Returns the points won. */
function collect(state: State, comet: Comet): number {
  const points = (comet.kind === 'rock' ? POINTS.rock : POINTS.comet) * multiplierOf(state);
  state.streak += 1;
  state.caught += 1;
  state.score += points;
  state.raiderHealth = Math.max(0, state.raiderHealth - 1);
  if (comet.gift) receive(state, comet.gift);
  return points;
}

function meet(state: State, comet: Comet, { cue }: World<Cue>): void {
  const matches = comet.kind === 'rainbow' || comet.color === colorFacing(state, comet.lane);
  if (matches || state.prisms > 0) {
    state.prisms -= Number(!matches);
    return cue({ kind: 'met', comet, points: collect(state, comet) });
  }
  state.streak = 0;
  state.lives -= 1;
  // Ice that is not caught shatters, so that one slip never costs two shields.
  if (comet.kind === 'icy') state.comets.shift();
  cue({ kind: 'met', comet, points: 0 });
}

/** Collects every comet in sight, with whatever each holds. */
function fireNova(state: State, { cue }: World<Cue>): boolean {
  const sight = flightTicksAt(state.wave);
  const beyond = state.comets.findIndex((comet) => comet.ticksLeft > sight && !isFollower(comet));
  const count = beyond < 0 ? state.comets.length : beyond;
  if (state.novas === 0 || count === 0) return false;
  state.novas -= 1;
  cue({ kind: 'nova' });
  for (const comet of state.comets.splice(0, count))
    cue({ kind: 'blasted', comet, points: collect(state, comet) });
  return true;
}

function beatRaider(state: State, { cue }: World<Cue>): void {
  state.raidersBeaten += 1;
  const points = POINTS.raider * state.raidersBeaten;
  state.score += points;
  receive(state, 'mend');
  cue({ kind: 'beaten', points });
}

function beginWave(state: State, { rng, cue }: World<Cue>): void {
  const before = waveAt(state.wave);
  state.wave += 1;
  const { raider, segments } = waveAt(state.wave);
  if (segments !== before.segments) state.turned = 0;
  state.raiderHealth = raider?.health ?? 0;
  state.comets = launchComets(state.wave, raider?.health ?? COMETS_A_WAVE, state.turned, rng);
  cue({ kind: 'wave' });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,

  start: (rng, { options }) => ({
    begun: false,
    wave: startAt(options.start).wave,
    turned: 0,
    comets: launchComets(startAt(options.start).wave, COMETS_A_WAVE, 0, rng),
    raiderHealth: 0,
    slowTicks: 0,
    prisms: 0,
    novas: startAt(options.start).novas,
    streak: 0,
    caught: 0,
    raidersBeaten: 0,
    lives: LIVES,
    score: 0,
  }),

  play(state, played, world) {
    if ('nova' in played) return fireNova(state, world);
    state.begun = true;
    state.turned += played.turn;
    world.cue({ kind: 'turned' });
    return true;
  },

  tick(state, world) {
    for (const comet of state.comets) comet.ticksLeft -= paceOf(state);
    state.slowTicks = Math.max(0, state.slowTicks - 1);
    const [nearest] = state.comets;
    if (waveAt(state.wave).raider && state.raiderHealth === 0) {
      beatRaider(state, world);
      beginWave(state, world);
    } else if (!nearest) {
      if (state.raiderHealth === 0) return beginWave(state, world);
      state.comets = launchComets(state.wave, state.raiderHealth, state.turned, world.rng);
    } else if (nearest.ticksLeft <= 0) {
      state.comets.shift();
      meet(state, nearest, world);
    }
  },

  status: ({ begun, lives, score }) => ({
    phase: lives === 0 ? 'lost' : begun ? 'running' : 'waiting',
    score,
  }),
};
