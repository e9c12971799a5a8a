/** One flight: gliding, bouncing, and what she meets. */
import { lerp, TICKS_PER_SECOND, type Vec, vec, type World } from '@playloft/engine/rules';
import { campsOf, MUD_HALF_WIDTH, REACH } from './country';
import { breathOf, starReachOf } from './gear';
import type { Cue, Sort, State, Thing } from './state';

export const KICK_TICKS = 14;
const GRAVITY = 520 / TICKS_PER_SECOND;
const DRAG = 0.0000021;
const GLIDE = { pitch: -0.1, turn: 0.05, turnALevel: 0.012, fullSpeed: 600, kept: 0.9988 };
const BOOST = { ticks: 36, push: { x: 10, y: -11 } };
/** A press is no kick if it follows another this closely, so drumming on the button earns nothing. */
const LEAST_PRESS_GAP = 24;
const SETTLING_SPEED = 110;
const ROLLING_KEPT = 0.93;
/** Each throws her up at least so fast, and adds to her speed. */
const THROWS: Partial<Record<Sort, Vec>> = {
  haystack: { x: 50, y: -480 },
  sheep: { x: 10, y: -400 },
  balloon: { x: 0, y: -380 },
  goose: { x: 220, y: -120 },
  camp: { x: 170, y: -560 },
};

export function isGliding({ flight, isHolding }: State): boolean {
  return isHolding && flight.breath > 0 && flight.y < 0 && flight.velocity.y > -120;
}

/** The wings turn her speed towards the level, and do so better the faster she goes. */
function glide({ flight, gear }: State): void {
  const speed = vec.length(flight.velocity);
  const grip = (GLIDE.turn + GLIDE.turnALevel * gear.wings) * Math.min(1, speed / GLIDE.fullSpeed);
  flight.velocity = vec.fromAngle(
    lerp(vec.angleOf(flight.velocity), GLIDE.pitch, grip),
    speed * GLIDE.kept,
  );
  flight.breath -= 1;
}

export function uncork({ flight }: State): boolean {
  if (flight.bottles === 0 || flight.boostTicks > 0) return false;
  flight.bottles -= 1;
  flight.boostTicks = BOOST.ticks;
  flight.velocity.y = Math.min(flight.velocity.y, -160);
  return true;
}

function meet(state: State, thing: Thing, world: World<Cue>): void {
  const { flight } = state;
  const { sort } = thing;
  const toss = THROWS[sort];
  state.things = state.things.filter((other) => other !== thing);
  if (sort === 'star') flight.stars += 1;
  if (sort === 'storm') flight.velocity = vec.scale(flight.velocity, 0.7);
  if (toss) {
    flight.velocity = { x: flight.velocity.x + toss.x, y: Math.min(toss.y, flight.velocity.y) };
    flight.breath = Math.min(breathOf(state), flight.breath + breathOf(state) / 2);
  }
  world.cue({ kind: 'met', sort });
}

function touchGround(state: State, world: World<Cue>): void {
  const { flight, gear, things } = state;
  const { velocity } = flight;
  const isMuddy = things.some(
    ({ sort, x }) => sort === 'mud' && Math.abs(x - flight.x) < MUD_HALF_WIDTH,
  );
  flight.y = 0;
  if (velocity.y < SETTLING_SPEED) {
    flight.velocity = { x: velocity.x * ROLLING_KEPT, y: 0 };
    return;
  }
  const isKick = !isMuddy && flight.sincePress <= KICK_TICKS && flight.pressGap >= LEAST_PRESS_GAP;
  const spring = 0.03 * gear.wellies + (isKick ? 0.17 : 0) - (isMuddy ? 0.3 : 0);
  flight.velocity = { x: velocity.x * (0.64 + spring), y: -velocity.y * (0.5 + spring) };
  flight.kicks = isKick ? flight.kicks + 1 : 0;
  world.cue(isMuddy ? { kind: 'met', sort: 'mud' } : { kind: 'bounced', kicks: flight.kicks });
}

export function soar(state: State, world: World<Cue>): void {
  const { flight } = state;
  flight.sincePress += 1;
  flight.velocity.y += GRAVITY;
  if (isGliding(state)) glide(state);
  if (flight.boostTicks > 0) {
    flight.boostTicks -= 1;
    flight.velocity = vec.add(flight.velocity, BOOST.push);
  }
  flight.velocity = vec.scale(flight.velocity, 1 - DRAG * vec.length(flight.velocity));
  Object.assign(flight, vec.add(flight, vec.scale(flight.velocity, 1 / TICKS_PER_SECOND)));
  // A camp stays where it is, so only a cow who is coming down on it meets it.
  const camps = flight.velocity.y > 0 ? campsOf(state) : [];
  for (const thing of [...state.things, ...camps]) {
    const reach = thing.sort === 'star' ? starReachOf(state) : REACH[thing.sort];
    if (Math.abs(thing.x - flight.x) < reach && vec.distance(thing, flight) < reach)
      meet(state, thing, world);
  }
  if (flight.y >= 0) touchGround(state, world);
  flight.restTicks = flight.y === 0 && flight.velocity.x < 15 ? flight.restTicks + 1 : 0;
}
