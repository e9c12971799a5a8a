/** A swinging claw digs for the rent. Whatever it grabs off a wall is worth double. */
import {
  type MoveOf,
  moves,
  type Rules,
  sin,
  TICKS_PER_SECOND,
  type World,
} from '@playloft/engine/rules';
import { DIG_TICKS, pitFor, priceOf, rentOf, SORTS } from './pit';
import { SHORTEST, tipOf, WIDEST_SWING } from './rope';
import type { Claw, Cue, Gear, Options, State } from './state';
import { haul, lower } from './winch';

const move = moves.union([
  moves.fields({ do: moves.oneOf(['dig', 'cast', 'blast']) }),
  moves.fields({ buy: moves.oneOf(['dynamite', 'oil', 'glass', 'lamp']) }),
]);
export type Move = MoveOf<typeof move>;

export const SWING_A_TICK = 0.027;
const MOST_DYNAMITE = 3;
const COUNTDOWN_TICKS = 5 * TICKS_PER_SECOND;

export function isOnSale({ gear }: State, ware: Gear): boolean {
  return gear[ware] < (ware === 'dynamite' ? MOST_DYNAMITE : 1);
}

function restingClaw(): Claw {
  return { angle: 0, length: SHORTEST, going: 'swinging', load: null, isBanked: false };
}

function buy(state: State, ware: Gear, { cue }: World<Cue>): boolean {
  const price = priceOf(ware, state.dig);
  if (state.stage !== 'shop' || price > state.purse || !isOnSale(state, ware)) return false;
  state.purse -= price;
  state.gear[ware] += 1;
  cue({ kind: 'bought' });
  return true;
}

function knockOff(state: State, { rng, cue }: World<Cue>): void {
  const { dig, purse, gear } = state;
  if (purse < rentOf(dig)) {
    state.stage = 'bust';
    return;
  }
  Object.assign(state, {
    stage: 'shop',
    dig: dig + 1,
    purse: purse - rentOf(dig),
    ticksLeft: DIG_TICKS,
    swing: 0,
    bones: [],
  });
  state.finds = pitFor(state.dig, rng);
  state.claw = restingClaw();
  state.gear = { dynamite: gear.dynamite, oil: 0, glass: 0, lamp: 0 };
  cue({ kind: 'paid', dig });
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { options }) => ({
    ...options,
    dig: 1,
    stage: 'ready',
    ticksLeft: DIG_TICKS,
    swing: 0,
    claw: restingClaw(),
    finds: pitFor(1, rng),
    bones: [],
    gear: { dynamite: 1, oil: 0, glass: 0, lamp: 1 },
    purse: 0,
    score: 0,
  }),
  play(state, chosen, world) {
    if ('buy' in chosen) return buy(state, chosen.buy, world);
    const { claw, gear, stage } = state;
    if (chosen.do === 'dig' && stage !== 'digging') state.stage = 'digging';
    else if (chosen.do === 'cast' && stage === 'digging' && claw.going === 'swinging') {
      claw.going = 'down';
      world.cue({ kind: 'cast' });
    } else if (chosen.do === 'blast' && claw.load && gear.dynamite > 0) {
      gear.dynamite -= 1;
      claw.load = null;
      world.cue({ kind: 'blast', at: tipOf(claw) });
    } else return false;
    return true;
  },
  tick(state, world) {
    const { claw } = state;
    state.ticksLeft -= 1;
    if (claw.going === 'down') lower(state, world);
    else if (claw.going === 'up') haul(state, world);
    else {
      state.swing += SWING_A_TICK;
      claw.angle = WIDEST_SWING * sin(state.swing);
    }
    if (state.ticksLeft <= COUNTDOWN_TICKS && state.ticksLeft % TICKS_PER_SECOND === 0)
      world.cue({ kind: 'tick' });
    const isWorkedOut =
      !claw.load && state.finds.every(({ kind }) => SORTS[kind].worth <= SORTS.rock.worth);
    if (state.ticksLeft === 0 || isWorkedOut) knockOff(state, world);
  },
  status: ({ stage, score }) => ({
    phase: stage === 'bust' ? 'lost' : stage === 'digging' ? 'running' : 'waiting',
    score,
  }),
};
