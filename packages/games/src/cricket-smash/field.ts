/** The field, in metres from the batter: y runs down the ground, and x to the off side. */
import {
  at,
  cos,
  DEGREE,
  lerp,
  minBy,
  range,
  type Rng,
  sin,
  vec,
  type Vec,
} from '@playloft/engine/rules';
import type { Hit, Stroke } from './state';

export const CENTRE: Vec = { x: 0, y: 9 };
export const ROPE = 58;
export const AIR_TICKS = 80;
const FIELDER_SPEED = 0.115;
const REACTION_TICKS = 10;
const ROLL = 0.989;
const RUN_TICKS = 58;
const THROW_SPEED = 0.9;

/** A ring to save one, and more on the rope for a better captain. */
export function setField(skill: number, rng: Rng): Vec[] {
  const deep = rng.shuffled(range(8)).slice(0, Math.round(lerp(2, 4, skill)));
  return range(8).map((place) => {
    const heading = headingOf(-140 + 40 * place + rng.range(-12, 12));
    return deep.includes(place)
      ? vec.add(CENTRE, vec.scale(heading, ROPE - 6))
      : vec.scale(heading, rng.range(23, 29));
  });
}

export function headingOf(bearing: number): Vec {
  return { x: sin(bearing * DEGREE), y: cos(bearing * DEGREE) };
}

export function ballAfter(
  { heading, carry, speed }: Pick<Hit, 'heading' | 'carry' | 'speed'>,
  ticks: number,
): Vec {
  const flying = carry > 0 ? AIR_TICKS : 0;
  let way = carry * Math.min(1, ticks / AIR_TICKS);
  for (let [tick, pace] = [flying, speed]; tick < ticks; [tick, pace] = [tick + 1, pace * ROLL])
    way += pace * Math.min(1, ticks - tick);
  return vec.scale(heading, way);
}

export function hitOf(fielders: readonly Vec[], { bearing, isLofted }: Stroke, force: number): Hit {
  const path = {
    heading: headingOf(bearing),
    carry: isLofted ? lerp(10, 74, force) : 0,
    speed: isLofted ? 0.45 * force : lerp(0.12, 1.25, force),
  };
  for (let ticks = 2; ; ticks += 2) {
    const ball = ballAfter(path, ticks);
    const isAloft = isLofted && ticks < AIR_TICKS;
    const fielder = minBy(fielders.keys(), (one) => vec.distance(at(fielders, one), ball)) ?? 0;
    if (vec.distance(ball, CENTRE) > ROPE)
      return {
        ...path,
        ticks,
        fielder,
        runs: isLofted && ticks <= AIR_TICKS ? 6 : 4,
        isCaught: false,
      };
    const isReached =
      vec.distance(at(fielders, fielder), ball) < 1.2 + FIELDER_SPEED * (ticks - REACTION_TICKS);
    if (isAloft || !isReached) continue;
    const isCaught = isLofted && ticks === AIR_TICKS;
    const runs = isCaught
      ? 0
      : Math.min(
          3,
          Math.floor((ticks + vec.length(ball) / THROW_SPEED) / RUN_TICKS),
          Math.floor(vec.length(ball) / 14),
        );
    return { ...path, ticks, fielder, runs, isCaught };
  }
}
