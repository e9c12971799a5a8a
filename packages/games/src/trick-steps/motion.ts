/** How the jester runs and jumps, and how the props play their tricks. */
import { at, clamp, TICKS_PER_SECOND, type Vec, vec, type World } from '@playloft/engine/rules';
import { type Box, type Cue, type Jester, type Prop, STAGE, type State, type Trick } from './state';

const RUN_A_TICK = 0.072;
const JUMP = { speed: 0.235, gravity: 0.0145, graceTicks: 6 };
/** Edges that only touch do not overlap, however their sums were rounded. */
const HAIR = 1e-6;

export function overlaps(one: Box, other: Box, margin = HAIR): boolean {
  return (
    one.x + one.width > other.x + margin &&
    other.x + other.width > one.x + margin &&
    one.y + one.height > other.y + margin &&
    other.y + other.height > one.y + margin
  );
}

export function blockIn({ props, jester }: State, margin?: number): Prop | undefined {
  return props.find((prop) => prop.kind === 'block' && overlaps(jester, prop, margin));
}

function isSprung({ jester }: State, { when, mark }: Trick): boolean {
  const middle = jester.x + jester.width / 2;
  return when === '<' ? middle < mark : middle > mark && (when === '>' || jester.fall < 0);
}

/** A block that meets her carries her with it, even into something else. */
function shove(jester: Jester, block: Prop, way: Vec): void {
  if (way.x !== 0) jester.x = way.x > 0 ? block.x + block.width : block.x - jester.width;
  else jester.y = way.y > 0 ? block.y + block.height : block.y - jester.height;
}

export function playTricks(state: State, world: World<Cue>): void {
  for (const [index, prop] of state.props.entries()) {
    const trick = at(state.script.props, index).tricks[prop.trick];
    if (!trick || (prop.travelled < 0 && !isSprung(state, trick))) continue;
    if (prop.travelled < 0) {
      prop.travelled = 0;
      state.seen[index] = Math.max(at(state.seen, index), prop.trick + 1);
      world.cue({ kind: 'sprung' });
    }
    const left = vec.length(trick.shift) - prop.travelled;
    const stride = Math.min(left, trick.speed / TICKS_PER_SECOND);
    Object.assign(prop, vec.add(prop, vec.scale(vec.normalize(trick.shift), stride)));
    prop.travelled += stride;
    if (prop.kind === 'block' && overlaps(state.jester, prop))
      shove(state.jester, prop, trick.shift);
    if (stride === left) Object.assign(prop, { trick: prop.trick + 1, travelled: -1 });
  }
}

/** True when she lands from a jump or a fall. */
export function caper(state: State, world: World<Cue>): boolean {
  const { jester } = state;
  const before = jester.x;
  jester.x = clamp(before + state.run * RUN_A_TICK, 0, STAGE.width - jester.width);
  if (blockIn(state)) jester.x = before;

  if (state.isJumping && jester.airTicks < JUMP.graceTicks) {
    Object.assign(jester, { fall: -JUMP.speed, airTicks: JUMP.graceTicks });
    world.cue({ kind: 'jumped' });
  }
  jester.fall += JUMP.gravity;
  jester.y += jester.fall;
  jester.airTicks += 1;
  const block = blockIn(state);
  if (!block) return false;
  const isLanding = jester.fall > 0;
  const hasFlown = isLanding && jester.airTicks > JUMP.graceTicks;
  shove(jester, block, { x: 0, y: -jester.fall });
  jester.fall = 0;
  if (isLanding) jester.airTicks = 0;
  if (hasFlown) world.cue({ kind: 'landed' });
  return hasFlown;
}
