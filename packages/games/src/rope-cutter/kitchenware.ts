/** The gadgets of the banquets: steamers, teacups and their teapots, woks and trolleys. */
import { wake } from '@playloft/engine/physics';
import { clamp, PI, sin, vec, type Vec, type World } from '@playloft/engine/rules';
import {
  type Anchor,
  type Cue,
  dumplingOf,
  type Fixture,
  type State,
  tetherOf,
  type Wok,
} from './state';

export const STEAM = { halfWidth: 42, height: 210, liftATick: 27 };
const CUP_REACH = 36;
const POURING_SPEED = 330;
const SPOUT_LENGTH = 36;
const WOK = { reach: 44, seat: 12, mostTilt: 0.6, radiansATick: 0.028, tossSpeed: 520 };
const TOWED_A_TICK = 1.5;

function send(state: State, { x, y }: Vec, velocity: Vec): void {
  const dumpling = dumplingOf(state);
  Object.assign(dumpling, { x, y, velocity, before: { ...dumpling.before, x, y } });
  wake(state.space, dumpling);
}

/** Neither a rope nor a bubble has it. */
function isLoose({ space, bubble }: State): boolean {
  return space.joints.length === 0 && bubble === null;
}

export function steam(state: State, steamer: Fixture): void {
  const dumpling = dumplingOf(state);
  const { x, y } = vec.subtract(steamer, dumpling);
  if (Math.abs(x) < STEAM.halfWidth && y > 0 && y < STEAM.height)
    dumpling.velocity.y -= STEAM.liftATick;
}

/** What falls into the cup is poured out of the pot. */
export function pour(state: State, cup: Fixture, world: World<Cue>): void {
  const pot = state.gadgets.find((gadget): gadget is Fixture => gadget.kind === 'teapot');
  if (!pot || !isLoose(state) || vec.distance(cup, dumplingOf(state)) > CUP_REACH) return;
  const spout = vec.add(pot, vec.fromAngle(pot.angle, SPOUT_LENGTH));
  send(state, spout, vec.fromAngle(pot.angle, POURING_SPEED));
  world.cue({ kind: 'poured', at: spout });
}

/** Clockwise from upright. */
export function tiltOf({ heldTicks }: Wok): number {
  return WOK.mostTilt * sin((heldTicks ?? 0) * WOK.radiansATick);
}

export function tossOf(wok: Wok): Vec {
  return vec.fromAngle(tiltOf(wok) - PI / 2, WOK.tossSpeed);
}

export function cradle(state: State, wok: Wok, world: World<Cue>): void {
  if (wok.isUsed) return;
  if (wok.heldTicks === null) {
    if (!isLoose(state) || vec.distance(wok, dumplingOf(state)) > WOK.reach) return;
    world.cue({ kind: 'caught', at: { x: wok.x, y: wok.y } });
  }
  wok.heldTicks = (wok.heldTicks ?? 0) + 1;
  send(state, { x: wok.x, y: wok.y - WOK.seat }, { x: 0, y: 0 });
}

export function toss(state: State, wok: Wok, world: World<Cue>): void {
  send(state, dumplingOf(state), tossOf(wok));
  Object.assign(wok, { heldTicks: null, isUsed: true });
  world.cue({ kind: 'tossed', at: { x: wok.x, y: wok.y } });
}

export function tow(state: State, trolley: Anchor): void {
  const towed = clamp(trolley.toHoist, -TOWED_A_TICK, TOWED_A_TICK);
  const tether = tetherOf(state, trolley);
  trolley.x += towed;
  trolley.toHoist -= towed;
  if (tether) tether.from.x += towed;
  wake(state.space, dumplingOf(state));
}
