/** Shoot rocks down to their kernels, then pop the kernels with the engine's flame. */
import {
  at,
  type MoveOf,
  moves,
  type Rules,
  TICKS_PER_SECOND,
  vec,
  type World,
} from '@playloft/engine/rules';
import { aged, FIELD, gapBetween, offsetTo, pullToWell } from './field';
import { act, radiusOf, shatter, summon } from './foes';
import { levelAt } from './levels';
import { pilot, roast, SHIP_RADIUS } from './ship';
import { type Cue, HEARTS, type Options, type State } from './state';

const move = moves.fields({ turn: moves.int(-1, 1), thrust: moves.flag(), fire: moves.flag() });
export type Move = MoveOf<typeof move>;

const SHIELD_TICKS = 150;
const MOST_TICKS = 6 * 60 * TICKS_PER_SECOND;
const BOLT_RADIUS = 4;
const POINTS = { cleared: 500, heart: 250 };

function landShots(state: State, world: World<Cue>): void {
  for (const shot of state.shots) {
    const foe = state.foes.find((one) => one.age >= 0 && gapBetween(one, shot) < radiusOf(one) + 6);
    if (!foe) continue;
    shot.ticksLeft = 0;
    foe.health -= 1;
    if (foe.health <= 0) shatter(state, foe, world, false);
    else world.cue({ kind: 'chipped', at: { x: shot.x, y: shot.y } });
  }
}

function takeKnocks(state: State, world: World<Cue>): void {
  const { ship } = state;
  if (ship.shieldTicks > 0) return;
  const foe = state.foes.find(
    (one) => one.age >= 0 && gapBetween(one, ship) < 0.9 * radiusOf(one) + SHIP_RADIUS,
  );
  const culprit =
    foe ?? state.bolts.find((bolt) => gapBetween(bolt, ship) < BOLT_RADIUS + SHIP_RADIUS);
  if (!culprit) return;
  state.hearts -= 1;
  state.bolts = [];
  ship.shieldTicks = SHIELD_TICKS;
  ship.velocity = vec.scale(vec.normalize(offsetTo(culprit, ship)), 2.5);
  if (foe?.sort === 'mine') state.foes = state.foes.filter((other) => other !== foe);
  world.cue({ kind: 'hurt', at: { x: ship.x, y: ship.y } });
}

/** The last kernels may still be popped after the last foe has gone. */
export function isCleared({ level, wave, foes, kernels }: State): boolean {
  return wave === levelAt(level).waves.length && foes.length === 0 && kernels.length === 0;
}

function sendWave(state: State, world: World<Cue>): void {
  const wave = levelAt(state.level).waves[state.wave];
  if (!wave || state.foes.length > 0) return;
  for (const sort of wave) summon(state, sort, world.rng);
  state.wave += 1;
  world.cue({ kind: 'wave', wave: state.wave });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 2,
  move,
  start(rng, { level, options: { pod } }) {
    const state: State = {
      level,
      pod,
      ship: {
        x: FIELD.width * 0.36,
        y: FIELD.height / 2,
        velocity: { x: 0, y: 0 },
        angle: 0,
        reloadTicks: 0,
        shieldTicks: 0,
      },
      helm: { turn: 0, thrust: false, fire: false },
      hasStarted: false,
      foes: [],
      lastId: 0,
      shots: [],
      bolts: [],
      kernels: [],
      wave: 1,
      hearts: HEARTS,
      popped: 0,
      chain: 0,
      chainTicks: 0,
      butterTicks: 0,
      ticks: 0,
      score: 0,
    };
    for (const sort of at(levelAt(level).waves, 0)) summon(state, sort, rng, 0);
    return state;
  },
  play(state, { turn, thrust, fire }) {
    const { helm } = state;
    if (turn === helm.turn && thrust === helm.thrust && fire === helm.fire) return false;
    Object.assign(state, { helm: { turn, thrust, fire }, hasStarted: true });
    return true;
  },
  tick(state, world) {
    state.ticks += 1;
    if (levelAt(state.level).hasWell) {
      pullToWell(state.ship);
      for (const kernel of state.kernels) pullToWell(kernel, 0.3);
    }
    pilot(state, world);
    for (const foe of state.foes) act(state, foe, world);
    landShots(state, world);
    roast(state, world);
    takeKnocks(state, world);
    Object.assign(state, {
      shots: aged(state.shots),
      bolts: aged(state.bolts),
      kernels: aged(state.kernels),
    });
    sendWave(state, world);
    if (isCleared(state) && state.hearts > 0)
      state.score += POINTS.cleared + POINTS.heart * state.hearts;
  },
  status(state) {
    const { score, hearts, ticks, hasStarted } = state;
    if (hearts === 0 || ticks >= MOST_TICKS) return { phase: 'lost', score };
    if (isCleared(state)) return { phase: 'won', score };
    return { phase: hasStarted ? 'running' : 'waiting', score };
  },
};
