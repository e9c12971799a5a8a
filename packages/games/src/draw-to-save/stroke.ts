/** Where a line may go, what it costs, and how it becomes a solid. */
import { addBody, addJoint, bodiesAt, shapes } from '@playloft/engine/physics';
import { at, lerp, maxBy, range, sum, type Vec, vec } from '@playloft/engine/rules';
import { spaced } from '../kits/arcade/curves';
import { LEVELS, pageOf, thingsOf } from './levels';
import { bodiesOf, type Crayon, PUDDLE, type State } from './state';

export const LINE_RADIUS = 4;
export const PIN_REACH = 15;
export const MOST_POINTS = 120;
const LEAST_INK = 16;
/** Each as a multiple of the length of the level's own answer. */
const INK = { firstPage: 2, lastPage: 1.22, threeStars: 1.08 };
const GOLD_INK = 1.25;
const DENSITY: Record<Crayon, number> = { blue: 2.5, red: 5, gold: 2.5 };
const PROBE_GAP = 3;

export function lengthOf(points: readonly Vec[]): number {
  return sum(points.slice(1).map((to, index) => vec.distance(at(points, index), to)));
}

function rationFor(state: State): number {
  return (
    lerp(INK.firstPage, INK.lastPage, (state.level - 1) / (LEVELS.length - 1)) *
    lengthOf(pageOf(state).answer)
  );
}

export function inkFor(state: State): number {
  return rationFor(state) * (state.crayon === 'gold' ? GOLD_INK : 1);
}

/** The most ink for a second star, and for a third. */
export function starMarks(state: State): number[] {
  const least = INK.threeStars * lengthOf(pageOf(state).answer);
  return [(least + rationFor(state)) / 2, least];
}

export function starsFor(state: State): number {
  return 1 + starMarks(state).filter((mark) => state.ink <= mark).length;
}

/** Whether a stretch of line keeps off everything solid, off the butter and out of the puddle. */
export function isClear(state: State, from: Vec, to: Vec): boolean {
  const butter = thingsOf(state, 'butter');
  const isGreasy = ({ x, y }: Vec): boolean =>
    butter.some(({ place, second }) => x > place.x && x < second.x && y > place.y && y < second.y);
  return [...spaced([from, to], PROBE_GAP), to].every(
    (point) =>
      point.y < PUDDLE &&
      !isGreasy(point) &&
      bodiesAt(state.space.bodies, point, LINE_RADIUS - 1).length === 0,
  );
}

export function isDrawable(state: State, points: readonly Vec[]): boolean {
  const length = lengthOf(points);
  return (
    length >= LEAST_INK &&
    length <= inkFor(state) &&
    points.slice(1).every((to, index) => isClear(state, at(points, index), to))
  );
}

export function pinsOn(state: State, points: readonly Vec[]): Vec[] {
  const isOn = (pin: Vec): boolean =>
    points
      .slice(1)
      .some(
        (to, index) =>
          vec.distance(pin, vec.nearestOnSegment(pin, at(points, index), to)) < PIN_REACH,
      );
  return thingsOf(state, 'pin')
    .map(({ place }) => place)
    .filter(isOn);
}

/** Leaves out the points that hardly bend the line, since each stretch costs the physics time. */
function simplified(points: readonly Vec[]): Vec[] {
  const [first, last] = [at(points, 0), at(points, points.length - 1)];
  const strayOf = (index: number): number => {
    const point = at(points, index);
    return vec.distance(
      point,
      vec.distance(first, last) > 0 ? vec.nearestOnSegment(point, first, last) : first,
    );
  };
  const farthest = maxBy(range(points.length), strayOf) ?? 0;
  if (strayOf(farthest) < 1) return [first, last];
  return [
    ...simplified(points.slice(0, farthest + 1)),
    ...simplified(points.slice(farthest)).slice(1),
  ];
}

/** It swings from one pin, and two hold it fast. */
export function solidify(state: State, points: readonly Vec[]): void {
  const { space, crayon } = state;
  const [pin, secondPin] = pinsOn(state, points);
  const shape = shapes.line(simplified(points), LINE_RADIUS);
  const line = addBody(space, {
    x: 0,
    y: 0,
    shape,
    fixed: !!secondPin,
    density: DENSITY[crayon],
    friction: 0.9,
    tag: 'line',
  });
  if (pin && !secondPin)
    addJoint(space, {
      kind: 'pin',
      first: at(bodiesOf(state, 'wall'), 0),
      second: line,
      from: pin,
    });
}
