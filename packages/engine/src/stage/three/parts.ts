/** The simple solids from which models are put together. */
import {
  BoxGeometry,
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  IcosahedronGeometry,
  OctahedronGeometry,
  SphereGeometry,
  TorusGeometry,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { once, PI } from '../../rules';

function smooth(make: () => BufferGeometry): () => BufferGeometry {
  return once(() => {
    const solid = make();
    return solid.index ? solid.toNonIndexed() : solid;
  });
}

function faceted(make: () => BufferGeometry): () => BufferGeometry {
  return once(() => {
    const solid = smooth(make)();
    solid.computeVertexNormals();
    return solid;
  });
}

/** Each is about a metre across, and centred. Those with an axis stand upright. */
export const FORMS = {
  box: faceted(() => new BoxGeometry()),
  cushion: smooth(() => new RoundedBoxGeometry(1, 1, 1, 1, 0.26)),
  ball: smooth(() => new SphereGeometry(0.5, 12, 8)),
  pebble: smooth(() => new SphereGeometry(0.5, 7, 4)),
  dome: smooth(() => new SphereGeometry(0.5, 10, 3, 0, 2 * PI, 0, PI / 2)),
  rock: faceted(() => new IcosahedronGeometry(0.56)),
  boulder: faceted(() => new DodecahedronGeometry(0.54)),
  gem: faceted(() => new OctahedronGeometry(0.5)),
  cone: faceted(() => new ConeGeometry(0.5, 1, 7)),
  pyramid: faceted(() => new ConeGeometry(Math.SQRT1_2, 1, 4).rotateY(PI / 4)),
  drum: smooth(() => new CylinderGeometry(0.5, 0.5, 1, 10)),
  post: faceted(() => new CylinderGeometry(0.4, 0.5, 1, 5, 1, true)),
  ring: smooth(() => new TorusGeometry(0.45, 0.05, 4, 16).rotateX(PI / 2)),
};

export type Form = keyof typeof FORMS;
export type Triple = readonly [x: number, y: number, z: number];

export interface Part {
  form: Form;
  color: string;
  size: Triple;
  at: Triple;
  /** About x, y and z. */
  turn?: Triple;
  /** From 0 to 1: how far it shines by itself, as a lamp does. */
  glow?: number;
}

export function part(
  form: Form,
  color: string,
  size: Triple | number,
  at: Triple = [0, 0, 0],
  more: Pick<Part, 'turn' | 'glow'> = {},
): Part {
  return { form, color, size: typeof size === 'number' ? [size, size, size] : size, at, ...more };
}

/** Parts of a model's right side, with their twins on the left. */
export function paired(...parts: Part[]): Part[] {
  return parts.flatMap((right) => {
    const [x, y, z] = right.at;
    const [aboutX, aboutY, aboutZ] = right.turn ?? [0, 0, 0];
    return [right, { ...right, at: [x, y, -z], turn: [-aboutX, -aboutY, aboutZ] }];
  });
}
