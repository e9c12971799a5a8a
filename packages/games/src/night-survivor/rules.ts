/** A candle walks through the night. Her weapons fire by themselves, and she must last until dawn. */
import {
  at,
  type MoveOf,
  moves,
  type Rules,
  TAU,
  TICKS_PER_SECOND,
  vec,
  type World,
} from '@playloft/engine/rules';
import { gather, MINUTE_TICKS, prowl } from './foes';
import { banish, glean, heal } from './growth';
import { NIGHTS } from './nights';
import {
  type Cue,
  EVOLVED,
  HEADINGS,
  type HeroId,
  type Options,
  rankOf,
  type State,
  STILL,
  type Weapon,
} from './state';
import { burn, fireWeapons, scorch } from './weapons';
import { weather } from './weather';

const move = moves.union([
  moves.fields({ heading: moves.int(0, STILL) }),
  moves.fields({ pick: moves.int(0, 3) }),
]);
export type Move = MoveOf<typeof move>;

export const KINDLE_TICKS = 100;
export const KINDLE_RADIUS = 70;
export const LAMP_TICKS = 14 * TICKS_PER_SECOND;
export const LAMP_RADIUS = 135;
const FIRST_WEAPONS: Record<HeroId, Weapon> = {
  wick: 'spark',
  tealight: 'fireflies',
  taper: 'match',
  birthday: 'cracker',
  beeswax: 'halo',
};

export const dawnOf = ({ level }: State): number => at(NIGHTS, level - 1).minutes * MINUTE_TICKS;
export const paceOf = (state: State): number =>
  (state.hero === 'tealight' ? 2.3 : 2) * (1 + 0.1 * rankOf(state, 'slippers'));

/** There is always one dark lamp. Lighting it heals her, draws in every ember, and raises the next far off. */
function tendLamps(state: State, { rng, cue }: World<Cue>): void {
  const { candle, ticks } = state;
  const dark = at(state.lamps, 0);
  dark.kindled = Math.max(
    0,
    dark.kindled + (vec.distance(dark, candle) < KINDLE_RADIUS ? 1 : -0.25),
  );
  if (dark.kindled >= KINDLE_TICKS) {
    dark.litUntil = ticks + LAMP_TICKS;
    state.score += 50;
    heal(state, 15);
    for (const ember of state.embers) ember.isDrawn = true;
    state.lamps.unshift({
      ...vec.add(dark, vec.fromAngle(rng.range(0, TAU), 2400)),
      kindled: 0,
      litUntil: 0,
    });
    cue({ kind: 'lamp', at: dark });
  }
  if (ticks % 20 > 0) return;
  state.lamps = state.lamps.filter((lamp, index) => index === 0 || ticks < lamp.litUntil);
  for (const lamp of state.lamps.slice(1))
    scorch(state, lamp, LAMP_RADIUS, 8 + (8 * ticks) / MINUTE_TICKS, 10);
}

export const rules: Rules<State, Move, Cue, Options> = {
  version: 1,
  move,
  start: (rng, { level, options: { hero } }) => ({
    level,
    hero,
    candle: { x: 0, y: 0, heading: STILL, wax: hero === 'beeswax' ? 140 : 100, safeUntil: 0 },
    gear: { [FIRST_WEAPONS[hero]]: 1 },
    foes: [],
    flames: [],
    drops: [],
    embers: [],
    lamps: [{ x: rng.pick([-130, 130]), y: -120, kindled: 0, litUntil: 0 }],
    glow: 0,
    rank: 0,
    offers: [],
    lastId: 0,
    banished: 0,
    score: 0,
    ticks: 0,
    hasBegun: false,
  }),
  play(state, played, { cue }) {
    if ('heading' in played) {
      if (state.offers.length > 0 || played.heading === state.candle.heading) return false;
      state.candle.heading = played.heading;
      return (state.hasBegun = true);
    }
    const gear = state.offers[played.pick];
    if (!gear) return false;
    state.gear[gear] = rankOf(state, gear) + 1;
    state.offers = [];
    if (gear === 'beeswax') heal(state, 30);
    cue({ kind: 'chosen', gear, isEvolved: rankOf(state, gear) === EVOLVED });
    return true;
  },
  tick(state, world) {
    const { candle } = state;
    state.ticks += 1;
    if (candle.heading !== STILL)
      Object.assign(
        candle,
        vec.add(candle, vec.fromAngle((candle.heading * TAU) / HEADINGS, paceOf(state))),
      );
    weather(state, world.rng);
    gather(state, world);
    prowl(state, world);
    if (candle.wax <= 0) return;
    fireWeapons(state, world);
    burn(state);
    tendLamps(state, world);
    if (state.foes.some(({ health }) => health <= 0)) {
      for (const foe of state.foes) if (foe.health <= 0) banish(state, foe, world);
      state.foes = state.foes.filter(({ health }) => health > 0);
    }
    if (state.ticks < dawnOf(state)) return glean(state, world);
    state.score += 1000 + 10 * Math.ceil(candle.wax);
    world.cue({ kind: 'dawn' });
  },
  status(state) {
    const { candle, score, offers, hasBegun } = state;
    if (candle.wax <= 0) return { phase: 'lost', score };
    if (state.ticks >= dawnOf(state)) return { phase: 'won', score };
    return { phase: hasBegun && offers.length === 0 ? 'running' : 'waiting', score };
  },
};
