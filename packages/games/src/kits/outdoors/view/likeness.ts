/** Paints a model with the pen alone, for a garage's pictures and for icons. It needs no WebGL. */
import { createMesher, type Part, Vector3 } from '@playloft/engine/3d';
import { range } from '@playloft/engine/rules';
import { type Pen, polygon, xy } from '@playloft/engine/stage';

const LIGHT = new Vector3(-0.4, 0.75, 0.55).normalize();
const ACROSS = new Vector3(1, 0, 0);
const GAMMA = 1 / 2.2;
/** Faces are painted from the back, so a long one is cut up, lest it cover a nearer, small one. */
const LONGEST_SHARE = 0.09;

type Corners = [Vector3, Vector3, Vector3];

function cutUp([first, second, third]: Corners, longest: number): Corners[] {
  const turns: Corners[] = [
    [first, second, third],
    [second, third, first],
    [third, first, second],
  ];
  const [from, to, tip] = turns.reduce((best, turn) =>
    turn[0].distanceTo(turn[1]) > best[0].distanceTo(best[1]) ? turn : best,
  );
  if (from.distanceTo(to) <= longest) return [[from, to, tip]];
  const middle = from.clone().lerp(to, 0.5);
  return [...cutUp([from, middle, tip], longest), ...cutUp([middle, to, tip], longest)];
}

/** It fills a square of `side` round the origin. At a `yaw` of 0 it faces right, and at π/2 the viewer. */
export function drawLikeness(
  pen: Pen,
  parts: readonly Part[],
  { yaw = 0.9, tilt = 0.35, side = 94 } = {},
): void {
  const mesher = createMesher();
  mesher.add(parts, { x: 0, y: 0, z: 0, yaw });
  const geometry = mesher.geometry();
  const read = (name: string, index: number): Vector3 =>
    new Vector3().fromBufferAttribute(geometry.getAttribute(name), index);
  const points = range(geometry.getAttribute('position').count).map((index) =>
    read('position', index).applyAxisAngle(ACROSS, tilt),
  );
  const least = points.reduce((low, point) => low.min(point), new Vector3().addScalar(Infinity));
  const most = points.reduce((high, point) => high.max(point), new Vector3().addScalar(-Infinity));
  const span = Math.max(most.x - least.x, most.y - least.y);
  const centre = least.lerp(most, 0.5);

  const faces = range(points.length / 3).flatMap((face) => {
    const corners = points.slice(3 * face, 3 * face + 3) as Corners;
    const [first, second, third] = corners;
    const normal = second.clone().sub(first).cross(third.clone().sub(first)).normalize();
    if (normal.z <= 0) return [];
    const light = 0.5 + 0.6 * Math.max(0, normal.dot(LIGHT));
    const channels = read('color', 3 * face).toArray();
    const color = `rgb(${channels.map((value) => Math.round(255 * (value * light) ** GAMMA)).join()})`;
    return cutUp(corners, span * LONGEST_SHARE).map((piece) => ({
      piece,
      color,
      depth: piece[0].z + piece[1].z + piece[2].z,
    }));
  });
  for (const { piece, color } of faces.sort((one, other) => one.depth - other.depth)) {
    const outline = piece.map(({ x, y }) =>
      xy(((x - centre.x) * side) / span, ((centre.y - y) * side) / span),
    );
    polygon(pen, outline, { fill: color, stroke: color, width: side / 250 });
  }
}
