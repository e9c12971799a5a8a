/** Pearls in flight, and where they join a chain. */
import { at, DEGREE, minBy, type Vec, vec, type World } from '@playloft/engine/rules';
import { reefOf } from './levels';
import { placedPearls } from './matches';
import { FIELD, headingOn, PEARL } from './reefs';
import type { Cue, Octopus, Shot, State } from './state';

export const SHOT_SPEEDS: Record<Octopus, number> = { olly: 15, inka: 15, dot: 22 };
const HIT_GAP = PEARL * 0.85;

type Placed = ReturnType<typeof placedPearls>[number];

export function directionOf(angle: number): Vec {
  return vec.fromAngle((angle / 10) * DEGREE);
}

/** The first pearl that a shot would meet if they all lay still, and how far it would have flown. */
export function firstInLine(
  pearls: readonly Placed[],
  from: Vec,
  way: Vec,
): { met: Placed; flown: number } | undefined {
  const meetings = pearls.flatMap((met) => {
    const offset = vec.subtract(met, from);
    const [ahead, aside] = [vec.dot(offset, way), vec.cross(offset, way)];
    return ahead > 0 && Math.abs(aside) < HIT_GAP
      ? { met, flown: ahead - Math.sqrt(HIT_GAP * HIT_GAP - aside * aside) }
      : [];
  });
  return minBy(meetings, ({ flown }) => flown);
}

function join(state: State, shot: Shot, { pearl, track, x, y }: Placed): void {
  const chain = at(state.chains, track);
  const isAhead =
    vec.dot(
      vec.subtract(shot, { x, y }),
      headingOn(at(reefOf(state.level).tracks, track), pearl.along),
    ) > 0;
  const along = pearl.along + ((isAhead ? 1 : -1) * PEARL * pearl.girth) / 2;
  chain.splice(chain.indexOf(pearl) + Number(isAhead), 0, {
    hue: shot.hue,
    along,
    girth: 0,
    gift: null,
    cascade: 0,
  });
}

export function flyShots(state: State, world: World<Cue>): void {
  state.shots = state.shots.filter((shot) => {
    const way = vec.normalize(shot.velocity);
    const hit = firstInLine(placedPearls(state), shot, way);
    const isHit = hit !== undefined && hit.flown <= vec.length(shot.velocity);
    Object.assign(shot, vec.add(shot, isHit ? vec.scale(way, hit.flown) : shot.velocity));
    if (!isHit)
      return (
        shot.x > -PEARL &&
        shot.y > -PEARL &&
        shot.x < FIELD.width + PEARL &&
        shot.y < FIELD.height + PEARL
      );
    join(state, shot, hit.met);
    world.cue({ kind: 'joined', at: { x: shot.x, y: shot.y } });
    return false;
  });
}
