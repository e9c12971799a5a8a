import { lerp, maxBy, range, type Rng, vec, type Vec } from '@playloft/engine/rules';
import { MIDDLE } from './flying';
import { levelAt } from './levels';
import { type Craft, SKY, type State } from './state';

export const MAYDAY_TICKS = 1320;
const NOTICE_TICKS = 130;
/** Arrivals come this much closer together by the end of a shift. */
const RUSH = 0.75;
const MOST_CRAFTS = 12;

function edgePoint(rng: Rng): Vec {
  const share = rng.range(0.12, 0.88);
  return rng.pick([
    { x: 0, y: SKY.height * share },
    { x: SKY.width, y: SKY.height * share },
    { x: SKY.width * share, y: 0 },
    { x: SKY.width * share, y: SKY.height },
  ]);
}

/** Of a few places on the edge, it takes the one furthest from everything in the air. */
export function arrival(state: State, rng: Rng): Craft {
  const { kinds, maydays = 0 } = levelAt(state.level);
  const roomAt = (point: Vec): number =>
    Math.min(220, ...[...state.crafts, ...state.storms].map((other) => vec.distance(other, point)));
  const place =
    maxBy(
      range(6).map(() => edgePoint(rng)),
      roomAt,
    ) ?? MIDDLE;
  const kind = rng.pick(kinds);
  const isMayday = rng.chance(maydays) && (kind === 'prop' || kind === 'jet');
  state.lastId += 1;
  return {
    ...place,
    id: state.lastId,
    kind,
    ahead: vec.rotate(vec.normalize(vec.subtract(MIDDLE, place)), rng.range(-0.4, 0.4)),
    path: [],
    isCleared: false,
    dueIn: NOTICE_TICKS,
    rolledTicks: 0,
    fuel: isMayday ? MAYDAY_TICKS : null,
    soakedTicks: 0,
    rainbows: [],
  };
}

/** Gives the craft that has just been announced, if one has. An empty sky does not keep her waiting. */
export function announce(state: State, rng: Rng): Craft | undefined {
  const { gapTicks, landings } = levelAt(state.level);
  const coming = state.crafts.filter(({ rolledTicks }) => rolledTicks === 0).length;
  const isDue = state.clock >= state.nextArrival || coming === 0;
  if (!isDue || coming >= MOST_CRAFTS || state.landed + coming >= landings) return undefined;
  const craft = arrival(state, rng);
  state.crafts.push(craft);
  state.nextArrival = state.clock + Math.round(gapTicks * lerp(1, RUSH, state.landed / landings));
  return craft;
}
