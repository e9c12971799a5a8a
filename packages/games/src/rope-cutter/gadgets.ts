/** What each gadget does when it is cut, tapped or met. */
import { addBody, addJoint, kick, removeJoint, shapes, wake } from '@playloft/engine/physics';
import { at, cos, DEGREE, type Vec, vec, type World } from '@playloft/engine/rules';
import { cradle, pour, steam, toss, tow } from './kitchenware';
import type { Fitting } from './stall';
import {
  type Anchor,
  type Cue,
  dumplingOf,
  type Fixture,
  type Gadget,
  isAnchor,
  type State,
  tetherOf,
} from './state';

export const DUMPLING_RADIUS = 19;
export const HOOK_REACH = 150;
export const DRUM_HALF_WIDTH = 36;
export const AIR = { weight: 1, drag: 0.06 };

const AFLOAT = { weight: -0.17, drag: 1.5 };
const BUBBLE_REACH = 40;
const BURR_REACH = 32;
const FAN_REACH = 200;
/** The cosine of the widest angle at which a fan is felt. */
const FAN_CONE = 0.7;
const PUFF_SPEED = 210;
const HOIST_A_TICK = 2.2;
const ROLL_RADIANS_A_TICK = 0.025;
const NOODLE = { hertz: 1.1, damping: 0.08 };

function tie(state: State, anchor: Anchor, slack: number): void {
  const dumpling = dumplingOf(state);
  const ends = { first: at(state.space.bodies, 1), second: dumpling, from: anchor, to: dumpling };
  const stretch = anchor.kind === 'elastic' ? { spring: NOODLE } : {};
  const length = vec.distance(anchor, dumpling) + slack;
  anchor.joint = addJoint(state.space, { kind: 'tether', ...ends, ...stretch, length }).id;
}

function isAnchorKind(kind: Gadget['kind']): kind is Anchor['kind'] {
  return ['peg', 'elastic', 'hook', 'pulley', 'trolley'].includes(kind);
}

export function install(state: State, { kind, place, amount }: Fitting): Gadget {
  if (kind === 'bubble') return { kind, ...place, isUsed: false };
  if (kind === 'wok') return { kind, ...place, heldTicks: null, isUsed: false };
  if (kind === 'roller') return { kind, ...place, home: place.x, span: amount };
  if (!isAnchorKind(kind)) {
    const angle = amount * DEGREE;
    const shape = shapes.capsule({ x: -DRUM_HALF_WIDTH, y: 8 }, { x: DRUM_HALF_WIDTH, y: 8 }, 10);
    if (kind === 'drum')
      addBody(state.space, {
        ...place,
        angle,
        shape,
        fixed: true,
        bounce: 0.95,
        friction: 0,
        tag: kind,
      });
    return { kind, ...place, angle };
  }
  const isDriven = kind === 'pulley' || kind === 'trolley';
  const anchor = { kind, ...place, joint: null, isUsed: false, toHoist: isDriven ? amount : 0 };
  if (kind !== 'hook') tie(state, anchor, isDriven ? 0 : amount);
  return anchor;
}

function spotOf({ x, y }: Vec): Vec {
  return { x, y };
}

export function canCut(gadget: Gadget): gadget is Anchor {
  return isAnchor(gadget) && gadget.joint !== null;
}

export function cut(state: State, index: number, world: World<Cue>): boolean {
  const gadget = state.gadgets[index];
  if (!gadget || !canCut(gadget)) return false;
  removeJoint(state.space, gadget.joint ?? 0);
  gadget.joint = null;
  world.cue({ kind: 'cut', from: spotOf(gadget), at: spotOf(dumplingOf(state)) });
  return true;
}

/** Whether a tap is what this gadget is waiting for. A hook also needs the dumpling in reach. */
export function isTappable(state: State, gadget: Gadget): boolean {
  if (gadget.kind === 'bubble') return state.bubble === state.gadgets.indexOf(gadget);
  if (gadget.kind === 'hook') return !gadget.isUsed;
  if (gadget.kind === 'wok') return gadget.heldTicks !== null;
  if (gadget.kind === 'pulley' || gadget.kind === 'trolley')
    return !gadget.isUsed && gadget.joint !== null;
  return gadget.kind === 'fan';
}

function puff(state: State, fan: Fixture): void {
  const dumpling = dumplingOf(state);
  const [way, offset] = [vec.fromAngle(fan.angle), vec.subtract(dumpling, fan)];
  if (vec.length(offset) > FAN_REACH || vec.dot(way, vec.normalize(offset)) < FAN_CONE) return;
  kick(state.space, dumpling, vec.scale(way, PUFF_SPEED / dumpling.lightness));
}

export function tap(state: State, index: number, world: World<Cue>): boolean {
  const gadget = state.gadgets[index];
  const dumpling = dumplingOf(state);
  if (!gadget || !isTappable(state, gadget)) return false;
  if (gadget.kind === 'hook' && vec.distance(gadget, dumpling) > HOOK_REACH) return false;
  wake(state.space, dumpling);
  if (gadget.kind === 'bubble') {
    state.bubble = null;
    Object.assign(dumpling, AIR);
    world.cue({ kind: 'popped', at: spotOf(dumpling) });
  } else if (isAnchor(gadget)) {
    gadget.isUsed = true;
    if (gadget.kind === 'hook') tie(state, gadget, 0);
    world.cue({ kind: gadget.kind === 'hook' ? 'tied' : 'hoisted', at: spotOf(gadget) });
  } else if (gadget.kind === 'wok') {
    toss(state, gadget, world);
  } else if (gadget.kind === 'fan') {
    puff(state, gadget);
    world.cue({ kind: 'puffed', at: spotOf(gadget), angle: gadget.angle });
  }
  return true;
}

/** A pulley stalls when another rope holds the dumpling back, so that neither is overstretched. */
function hoist(state: State, pulley: Anchor): void {
  const tether = tetherOf(state, pulley);
  const dumpling = dumplingOf(state);
  if (!tether || vec.distance(pulley, dumpling) > tether.length + 1) return;
  const taken = Math.min(HOIST_A_TICK, pulley.toHoist);
  tether.length -= taken;
  pulley.toHoist -= taken;
  wake(state.space, dumpling);
}

export function work(state: State, index: number, world: World<Cue>): void {
  const gadget = at(state.gadgets, index);
  const dumpling = dumplingOf(state);
  const gap = vec.distance(gadget, dumpling);
  if (gadget.kind === 'pulley' && gadget.isUsed && gadget.toHoist > 0) hoist(state, gadget);
  if (gadget.kind === 'trolley' && gadget.isUsed) tow(state, gadget);
  if (gadget.kind === 'steamer') steam(state, gadget);
  if (gadget.kind === 'teacup') pour(state, gadget, world);
  if (gadget.kind === 'wok') cradle(state, gadget, world);
  if (gadget.kind === 'roller')
    gadget.x = gadget.home + (gadget.span * (1 - cos(state.ticks * ROLL_RADIANS_A_TICK))) / 2;
  if ((gadget.kind === 'burr' || gadget.kind === 'roller') && gap < BURR_REACH) {
    state.ending = 'pricked';
    world.cue({ kind: 'pricked', at: spotOf(dumpling) });
  }
  if (gadget.kind === 'bubble' && !gadget.isUsed && gap < BUBBLE_REACH) {
    gadget.isUsed = true;
    state.bubble = index;
    Object.assign(dumpling, AFLOAT, { velocity: vec.scale(dumpling.velocity, 0.15) });
    world.cue({ kind: 'wrapped', at: spotOf(gadget) });
  }
}
