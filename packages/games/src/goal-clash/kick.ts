/** Sets up each kick, with what the teams and the weather make of it, and judges it. */
import { clamp, lerp, type Rng, vec, type Vec } from '@playloft/engine/rules';
import { weatherOf } from './cup';
import { catches, keeperAt, stops } from './keeper';
import { chooseShot, stanceFor, stray } from './rivals';
import { opponentOf, type Side } from './shootout';
import { type Aim, flightTicksOf, placementOf, type Shot } from './shot';
import { entryOf, FULL_FLAIR, type Kick, type Result, rivalSkillOf, type State } from './state';
import { edgeOf, teamAt } from './teams';

/** When the boot meets the ball. A rival takes his time, so that the player can get set. */
export const STRIKE_TICK: Record<Side, number> = { home: 22, away: 110 };
/** How long before the kick a feint begins to show, and when it is given up. */
export const FEINT_TICKS = { from: 52, to: 12 };
export const TARGET_RADIUS = 0.5;
const BEND_DECEIT_METRES = 0.9;
const SKID = { below: 0.8, pace: 1.2 };
const FIREBALL_PACE = 1.55;
const SNOW_FOOTING = 0.82;
/** The share of a flight after which its end is plain to see. */
const PLAIN_SHARE = 0.55;

export function arrivalTickOf({ taker, shot }: Kick): number {
  return STRIKE_TICK[taker] + (shot?.ticks ?? Infinity);
}

export function emptyKick(taker: Side): Kick {
  const unplayed = { target: null, feint: false, shot: null, reading: null, result: null };
  return { taker, ticks: 0, wind: 0, keeper: keeperAt(0, 1), ...unplayed };
}

export function strike(state: State, { taker, wind }: Kick, aim: Aim, rng: Rng): Shot {
  const team = teamAt(entryOf(state, taker).team);
  const blazing = taker === 'home' && state.flair === FULL_FLAIR;
  const { x, y } = stray(aim, blazing ? 0 : aim.power, rng);
  const skids = weatherOf(state) === 'rain' && y < SKID.below;
  const pace = edgeOf(team.power, 0.04) * (skids ? SKID.pace : 1) * (blazing ? FIREBALL_PACE : 1);
  return {
    ...aim,
    x: x + wind,
    y,
    drift: wind,
    deceit: aim.bend * BEND_DECEIT_METRES * edgeOf(team.curl, 0.18),
    ticks: flightTicksOf(aim.power, pace),
    blazing,
  };
}

export function setUpKick(state: State, taker: Side, rng: Rng): Kick {
  const weather = weatherOf(state);
  const { gloves } = teamAt(entryOf(state, opponentOf(taker)).team);
  const agility = edgeOf(gloves, 0.07) * (weather === 'snow' ? SNOW_FOOTING : 1);
  const kick = emptyKick(taker);
  kick.keeper = keeperAt(taker === 'home' ? stanceFor(state.habits) : 0, agility);
  if (weather === 'wind') kick.wind = rng.pick([-1, 1]) * rng.pick([0.3, 0.6, 0.9]);
  if (taker === 'home') {
    kick.target = { x: rng.pick([-1, 1]) * rng.range(2.2, 3), y: rng.pick([0.6, 1.8]) };
    return kick;
  }
  const skill = rivalSkillOf(state);
  const aim = chooseShot(skill, rng);
  kick.shot = strike(state, kick, { ...aim, x: aim.x - kick.wind }, rng);
  kick.feint = rng.chance(skill.feints);
  return kick;
}

/** Where a rival's shot seems to be going, if he has given anything away yet. */
export function tellOf(state: State): Vec | undefined {
  const { taker, ticks, shot, feint, result } = state.kick;
  if (taker === 'home' || !shot || result) return undefined;
  const untilStrike = STRIKE_TICK.away - ticks;
  if (untilStrike > (feint ? FEINT_TICKS.from : rivalSkillOf(state).tellTicks)) return undefined;
  if (feint && untilStrike > FEINT_TICKS.to) return { x: -shot.x, y: shot.y };
  const plain = clamp(-untilStrike / (PLAIN_SHARE * shot.ticks), 0, 1);
  return { x: shot.x + lerp(shot.deceit - shot.drift, 0, plain), y: shot.y };
}

export function resultOf({ keeper }: Kick, shot: Shot): Result {
  const placement = placementOf(shot);
  if (placement !== 'on-target') return placement;
  if (!stops(keeper, shot)) return 'goal';
  return catches(keeper, shot) ? 'caught' : 'saved';
}

export function isBullseye({ target, shot, result }: Kick): boolean {
  return result === 'goal' && !!target && !!shot && vec.distance(target, shot) < TARGET_RADIUS;
}
