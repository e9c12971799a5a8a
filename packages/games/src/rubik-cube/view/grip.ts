/** From a finger on the screen to a layer of the cube, and back again for demonstrations. */
import { at, maxBy, range, type Vec, vec } from '@playloft/engine/rules';
import { dot, geometryOf, layerOf, NORMALS, type Sticker, type Triple, type Turn } from '../cube';
import { cornersOf, tangentsOf } from './art';
import { AT_REST, axisOf, cross, type Eye, facing, plus, project, seen } from './space';

export interface Grip {
  axis: number;
  layer: number;
  /** How far on the stage the finger moves for each radian that the layer turns. */
  travel: Vec;
}

const FACE_KEYS = 'rludfb';

function centreOf({ cubie, normal }: Sticker): Triple {
  return plus(cubie, normal);
}

export function stickerAt(eye: Eye, point: Vec): Sticker | undefined {
  return geometryOf(eye.size).stickers.find((sticker) => {
    const corners = cornersOf(eye, centreOf(sticker), ...tangentsOf(sticker.normal), 1);
    // A face turned away winds the other way round, so this finds only faces in view.
    return corners.every(
      (corner, index) =>
        vec.cross(
          vec.subtract(at(corners, (index + 1) % 4), corner),
          vec.subtract(point, corner),
        ) <= 0,
    );
  });
}

function gripAbout(eye: Eye, sticker: Sticker, axis: number): Grip {
  const centre = centreOf(sticker);
  const onward = plus(centre, cross(axisOf(axis), sticker.normal), 0.1);
  const travel = vec.scale(vec.subtract(project(eye, onward), project(eye, centre)), 9 * eye.size);
  return { axis, layer: layerOf(eye.size, sticker.cubie, axis), travel };
}

/** Of the two layers through a sticker, the one that a drag this way would turn. */
export function gripFor(eye: Eye, sticker: Sticker, drag: Vec): Grip | undefined {
  const grips = range(3)
    .filter((axis) => sticker.normal[axis] === 0)
    .map((axis) => gripAbout(eye, sticker, axis));
  return maxBy(grips, ({ travel }) => Math.abs(vec.dot(vec.normalize(travel), drag)));
}

export function angleFor({ travel }: Grip, drag: Vec): number {
  return vec.dot(drag, travel) / vec.dot(travel, travel);
}

/** A drag that makes a quarter of `turn`, across whichever of its stickers is best in view. */
export function dragFor(eye: Eye, { axis, layer, quarters }: Turn): Vec[] {
  const way = quarters === 3 ? -1 : 1;
  const ring = geometryOf(eye.size).stickers.filter(
    ({ cubie, normal }) => normal[axis] === 0 && layerOf(eye.size, cubie, axis) === layer,
  );
  const upstream = ({ cubie, normal }: Sticker): number =>
    -way * dot(cubie, cross(axisOf(axis), normal));
  const sticker =
    maxBy(ring, (one) => facing(eye, centreOf(one), one.normal) + 0.1 * upstream(one)) ??
    at(ring, 0);
  const from = project(eye, centreOf(sticker));
  return [from, vec.add(from, vec.scale(gripAbout(eye, sticker, axis).travel, 1.5 * way))];
}

/** The turn for a face's letter, where up, front and right mean the cube as it is now held. */
export function turnForKey(eye: Eye, key: string, anticlockwise: boolean): Turn | undefined {
  const named = key.length === 1 ? NORMALS[FACE_KEYS.indexOf(key)] : undefined;
  const normal =
    named && maxBy(NORMALS, (face) => dot(seen(eye.orientation, face), seen(AT_REST, named)));
  if (!normal) return undefined;
  const axis = normal.findIndex((part) => part !== 0);
  const positive = at(normal, axis) > 0;
  return { axis, layer: positive ? eye.size - 1 : 0, quarters: positive === anticlockwise ? 1 : 3 };
}
