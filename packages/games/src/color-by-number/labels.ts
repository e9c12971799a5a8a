/** Where each shape's number goes: the point of it that shows and lies furthest from any line. */
import { at, clamp, type Vec } from '@playloft/engine/rules';
import { type Shape, SHEET } from '../kits/drawing/shapes';

export interface Label extends Vec {
  /** How far the shape reaches from there, in every direction. */
  room: number;
}

const DOTS_PER_UNIT = 3;
const SIDE = SHEET * DOTS_PER_UNIT;
/** A step across a dot and a step to its corner, as whole numbers. */
const STEP = { straight: 3, slant: 4 };
const NOTHING = -1;

function fill(map: Int16Array, points: readonly Vec[], value: number): void {
  const rows = new Map<number, number[]>();
  const dotOf = (place: number): number => clamp(Math.round(place * DOTS_PER_UNIT), 0, SIDE);
  points.forEach((from, index) => {
    const to = at(points, (index + 1) % points.length);
    for (let row = dotOf(Math.min(from.y, to.y)); row < dotOf(Math.max(from.y, to.y)); row += 1) {
      const share = ((row + 0.5) / DOTS_PER_UNIT - from.y) / (to.y - from.y);
      const crossings = rows.get(row) ?? [];
      crossings.push(row * SIDE + dotOf(from.x + (to.x - from.x) * share));
      rows.set(row, crossings);
    }
  });
  for (const crossings of rows.values()) {
    crossings.sort((left, right) => left - right);
    for (let pair = 0; pair < crossings.length; pair += 2)
      map.fill(value, crossings[pair], crossings[pair + 1]);
  }
}

/** The top shape at each dot of the sheet. */
export function mapOf(shapes: readonly Shape[]): Int16Array {
  const map = new Int16Array(SIDE * SIDE).fill(NOTHING);
  shapes.forEach(({ points, print }, index) => {
    if (!print) fill(map, points, index);
  });
  return map;
}

export function shapeAt(map: Int16Array, { x, y }: Vec): number {
  const dotOf = (place: number): number => clamp(Math.floor(place * DOTS_PER_UNIT), 0, SIDE - 1);
  return at(map, dotOf(y) * SIDE + dotOf(x));
}

/** Each dot's distance from another shape or the sheet's edge, by one sweep down and one back up. */
function depthsOf(map: Int16Array): Int16Array {
  const depths = new Int16Array(map.length);
  const beyond = (dot: number, other: number): number =>
    map[other] === map[dot] ? (depths[other] ?? 0) : 0;
  const reached = (dot: number, way: number): number =>
    Math.min(
      STEP.straight + Math.min(beyond(dot, dot + way), beyond(dot, dot + way * SIDE)),
      STEP.slant + Math.min(beyond(dot, dot + way * SIDE - 1), beyond(dot, dot + way * SIDE + 1)),
    );
  for (let dot = SIDE; dot < map.length - SIDE; dot += 1)
    if (dot % SIDE > 0) depths[dot] = reached(dot, -1);
  for (let dot = map.length - SIDE - 1; dot >= SIDE; dot -= 1)
    depths[dot] = Math.min(depths[dot] ?? 0, reached(dot, 1));
  return depths;
}

export function labelsOf(map: Int16Array, count: number): Label[] {
  const labels = Array.from({ length: count }, () => ({ x: 0, y: 0, room: 0 }));
  const depths = depthsOf(map);
  for (let dot = 0; dot < map.length; dot += 1) {
    const label = labels[map[dot] ?? NOTHING];
    const room = (depths[dot] ?? 0) / STEP.straight / DOTS_PER_UNIT;
    if (!label || room <= label.room) continue;
    label.x = ((dot % SIDE) + 0.5) / DOTS_PER_UNIT;
    label.y = (Math.floor(dot / SIDE) + 0.5) / DOTS_PER_UNIT;
    label.room = room;
  }
  return labels;
}
