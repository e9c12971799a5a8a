/** What she meets between the fruits. */
import { sin, vec, type Vec, type World } from '@playloft/engine/rules';
import { heartsOn } from './levels';
import { type Course, type Cue, heroOf, type State } from './state';

export const GEYSER = { halfWidth: 60, top: 300 };
const GEYSER_LIFT_A_TICK = 52;
const FLY_REACH = 58;
const WASP_REACH = { asPrey: 72, asHazard: 42 };
const POINTS = { fly: 20, wasp: 100, longestStreak: 5, hoop: 60, dragonfly: 150 };
const TREAT_REACH = 56;
const HOOP_BOOST = { x: 170, y: -90 };

export function spotOf(treat: Course['treats'][number], ticks: number): Vec {
  const flit = treat.kind === 'dragonfly' ? 60 * sin(ticks / 22 + treat.x) : 0;
  return { x: treat.x, y: treat.y + flit };
}

function takeTreat(state: State, world: World<Cue>): void {
  const hero = heroOf(state);
  const treat = state.treats.find(
    (one) => vec.distance(spotOf(one, state.ticks), hero) < TREAT_REACH,
  );
  if (!treat) return;
  state.treats = state.treats.filter((other) => other !== treat);
  state.score += POINTS[treat.kind];
  if (treat.kind === 'hoop') hero.velocity = vec.add(hero.velocity, HOOP_BOOST);
  else state.hearts = Math.min(heartsOn(state.level), state.hearts + 1);
  world.cue({
    kind: 'treat',
    at: spotOf(treat, state.ticks),
    treat: treat.kind,
    points: POINTS[treat.kind],
  });
}

export function meetWildlife(state: State, world: World<Cue>): void {
  const hero = heroOf(state);
  takeTreat(state, world);
  const fly = state.flies.find((one) => vec.distance(one, hero) < FLY_REACH);
  if (fly) {
    state.flies = state.flies.filter((other) => other !== fly);
    state.score += POINTS.fly;
    world.cue({ kind: 'fly', at: fly });
  }
  if (hero.y > GEYSER.top && state.geysers.some((x) => Math.abs(x - hero.x) < GEYSER.halfWidth)) {
    hero.velocity.y -= GEYSER_LIFT_A_TICK;
  }

  const wasp = state.wasps.find(
    (one) =>
      vec.distance(one, hero) < (one.hue === state.hue ? WASP_REACH.asPrey : WASP_REACH.asHazard),
  );
  if (!wasp) return;
  state.wasps = state.wasps.filter((other) => other !== wasp);
  if (wasp.hue === state.hue) {
    state.streak += 1;
    const points = POINTS.wasp * Math.min(state.streak, POINTS.longestStreak);
    state.score += points;
    return world.cue({ kind: 'ambush', at: wasp, streak: state.streak, points });
  }
  state.streak = 0;
  state.hearts -= 1;
  world.cue({ kind: 'stung', at: wasp });
}
