/** Imagines the leap to the next pad, and waits in the middle of its own until that would work. */
import { at, type Bot, range, TAU, vec } from '@playloft/engine/rules';
import type { Point } from '../kits/perspective/space';
import { DRAFT_HEIGHT, type Pad, placeOf, SIZES } from './course';
import {
  broomPush,
  control,
  type Controls,
  GRAVITY,
  HEADINGS,
  hop,
  type Hopper,
  isSolid,
  STILL,
} from './hopper';
import type { Move, State } from './rules';

const THINK_TICKS = 3;
const FORESIGHT_TICKS = 300;

function towards({ x, z, velocity }: Hopper, goal: Point, lead: number): number {
  const way = { x: goal.x - x - lead * velocity.x, y: goal.z - z - lead * velocity.z };
  return vec.length(way) < 0.35
    ? STILL
    : (Math.round((vec.angleOf(way) / TAU) * HEADINGS) + HEADINGS) % HEADINGS;
}

function fearsBroom({ x, y, z, velocity }: Hopper, pad: Pad, ticks: number): boolean {
  return range(12).some((soon) =>
    broomPush(pad, { x: x + velocity.x * soon, y, z: z + velocity.z * soon }, ticks + soon),
  );
}

function onward(hopper: Hopper, pads: readonly Pad[], ticks: number): Controls {
  const [own, next] = [at(pads, hopper.pad), at(pads, hopper.pad + 1)];
  const { x, y, z, velocity } = hopper;
  const middle = placeOf(next, ticks + 14);
  const goal = {
    ...middle,
    x: Math.max(middle.x - Math.max(0, SIZES[next.kind][0] - 1.5), Math.min(x, middle.x)),
  };
  if (hopper.airTicks === 0) {
    const [here, [length, width]] = [placeOf(own, ticks), SIZES[own.kind]];
    const isAtEdge =
      x + 6 * velocity.x - here.x > length || Math.abs(z + 6 * velocity.z - here.z) > width + 0.1;
    const isOnWay = vec.dot({ x: velocity.x, y: velocity.z }, { x: goal.x - x, y: goal.z - z }) > 0;
    return {
      heading: towards(hopper, goal, 4),
      jump: !hopper.jump && ((isAtEdge && isOnWay) || fearsBroom(hopper, own, ticks)),
    };
  }
  const { draft } = next;
  if (draft && y < draft.y + DRAFT_HEIGHT - 1.5 && x < draft.x + 2)
    return { heading: towards(hopper, draft, 5), jump: true };
  const fallTicks =
    (velocity.y + Math.sqrt(Math.max(0, velocity.y * velocity.y + 2 * GRAVITY * (y - goal.y)))) /
    GRAVITY;
  const metres = vec.length({ x: goal.x - x, y: goal.z - z });
  return { heading: towards(hopper, goal, 5), jump: metres > hopper.run * fallTicks + 0.3 };
}

function wouldLand(from: Hopper, pads: readonly Pad[], start: number): boolean {
  const hopper = { ...from, velocity: { ...from.velocity } };
  for (let ticks = start; ticks < start + FORESIGHT_TICKS; ticks += 1) {
    if (ticks % THINK_TICKS === 0) control(hopper, onward(hopper, pads, ticks));
    if (hop(hopper, pads, ticks + 1) === 'swept' || hopper.y < at(pads, from.pad).y - 6)
      return false;
    if (hopper.pad !== from.pad)
      return hopper.pad > from.pad && isSolid(at(pads, hopper.pad), hopper.pad, hopper, ticks + 40);
  }
  return false;
}

export const bot: Bot<State, Move> = ({ hopper, pads, ticks }) => {
  if (ticks % THINK_TICKS > 0) return undefined;
  const own = at(pads, hopper.pad);
  const here = placeOf(own, ticks);
  const isOverOwn =
    Math.abs(hopper.x - here.x) < SIZES[own.kind][0] &&
    Math.abs(hopper.z - here.z) < SIZES[own.kind][1] + 0.3;
  const canWait = isOverOwn && isSolid(own, hopper.pad, hopper, ticks + 25);
  const berth = { ...here, x: here.x + (own.kind === 'sweeper' ? 2 : 0) };
  const wait = {
    heading: towards(hopper, berth, own.kind === 'ice' ? 20 : 5),
    jump: !hopper.jump && fearsBroom(hopper, own, ticks),
  };
  const move = canWait && !wouldLand(hopper, pads, ticks) ? wait : onward(hopper, pads, ticks);
  return move.heading === hopper.heading && move.jump === hopper.jump ? undefined : move;
};
