/** How a computer worm steers: towards what it wants, by the nearest heading that is clear. */
import { at, lerp, maxBy, minBy, vec, type Vec } from '@playloft/engine/rules';
import { along, headingOf, turnBetween, wrapHeading } from '../kits/arcade/compass';
import { isWithin, PAW, PINCUSHION_RADIUS, pincushionsOn, QUILT_RADIUS, scissorsAt } from './quilt';
import type { State, Worm } from './state';
import { girthOf, stitchNear } from './worm';

const SWERVES = [0, 10, -10, 22, -22, 36, -36, 52, -52];
const STRIDE = 22;
const HUNTING_REACH = 240;

export function forage({ snacks }: State, worm: Worm): Vec {
  const nose = along(worm, worm.heading, 55);
  const tastiest = minBy(
    snacks,
    (snack) => vec.distance(snack, nose) * (snack.kind === 'button' ? 1 : 0.4),
  );
  return tastiest ?? { x: 0, y: 0 };
}

/** The spot at which to cut across another worm's path. */
export function ambush(worm: Worm, prey: Worm): Vec {
  return along(prey, prey.heading, 45 + 0.55 * vec.distance(worm, prey));
}

export function clearHeading(state: State, worm: Worm, wanted: number, skill: number): number {
  const strides = Math.round(lerp(2, 5, skill));
  const others = state.worms.filter(
    (other) => other !== worm && stitchNear(other, worm, 190) !== undefined,
  );
  const blades = scissorsAt(state.level, state.clock + 20);
  const berth = girthOf(worm) + lerp(0, 12, skill);
  const isDeadly = (point: Vec): boolean =>
    vec.length(point) > QUILT_RADIUS ||
    pincushionsOn(state.level).some((cushion) =>
      isWithin(cushion, point, PINCUSHION_RADIUS + berth),
    ) ||
    blades.some((blade) => isWithin(blade, point, 60)) ||
    others.some(
      (other) =>
        stitchNear(other, point, berth + girthOf(other)) !== undefined ||
        (skill > 0.5 && isWithin(along(other, other.heading, 45), point, 42)),
    );

  function roomOn(heading: number): number {
    let point: Vec = worm;
    let facing = worm.heading;
    for (let stride = 0; stride < strides; stride += 1) {
      const turn = turnBetween(facing, heading, 18);
      point = along(point, facing + Math.round(turn / 2), STRIDE);
      facing += turn;
      if (isDeadly(point)) return stride;
    }
    return strides;
  }

  if (roomOn(wanted) === strides) return wanted;
  const headings = SWERVES.map((swerve) => wrapHeading(worm.heading + swerve));
  return (
    maxBy(headings, (heading) => 100 * roomOn(heading) - Math.abs(turnBetween(heading, wanted))) ??
    wanted
  );
}

export function headingTo({ paw }: State, worm: Worm, target: Vec): number {
  const isUnderPaw = paw && isWithin(paw, worm, PAW.radius + 70);
  return headingOf(isUnderPaw ? vec.subtract(worm, paw) : vec.subtract(target, worm));
}

/** Every other rival is a hunter, and the better it is the more of its time it spends on her. */
export function steerRival(state: State, worm: Worm): void {
  const her = at(state.worms, 0);
  const isInMood =
    worm.id % 2 === 0 && (state.clock + 97 * worm.id) % 600 < 600 * state.skill * state.skill;
  const isHunting = isInMood && her.ghostTicks === 0 && isWithin(her, worm, HUNTING_REACH);
  const target = isHunting ? ambush(worm, her) : forage(state, worm);
  worm.wanted = clearHeading(state, worm, headingTo(state, worm, target), state.skill * 0.8);
  worm.isDashing = isHunting && state.skill > 0.6;
}
