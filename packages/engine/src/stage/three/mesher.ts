/** Joins parts and faces into one coloured geometry, which takes one draw call. */
import { BufferGeometry, Color, Float32BufferAttribute, Matrix3, Object3D, Vector3 } from 'three';
import { at } from '../../rules';
import { FORMS, type Part } from './parts';
import { type Point, type Pose, setPose } from './pose';

/** Metres to one repeat of the `grainy` finish. */
const GRAIN_METRES = 14;
/** A part is this much darker at its foot, which stands in for the light that corners lose. */
const FOOT_SHADE = 0.22;

export interface Mesher {
  add(parts: readonly Part[], pose?: Pose): void;
  /** A flat face, seen from the side where its corners run anticlockwise. Each may have a colour. */
  face(corners: readonly Point[], color: string | readonly string[], glow?: number): void;
  geometry(): BufferGeometry;
}

export function createMesher(): Mesher {
  const positions: number[] = [];
  const normals: number[] = [];
  const colors: number[] = [];
  const glows: number[] = [];
  const grain: number[] = [];
  const parsed = new Map<string, Color>();
  const [point, normal] = [new Vector3(), new Vector3()];
  const [whole, piece] = [new Object3D(), new Object3D()];

  function tintOf(color: string): Color {
    let tint = parsed.get(color);
    if (!tint) parsed.set(color, (tint = new Color(color)));
    return tint;
  }

  function addCorner({ x, y, z }: Point, color: string, glow: number, light = 1): void {
    const tint = tintOf(color);
    positions.push(x, y, z);
    normals.push(normal.x, normal.y, normal.z);
    colors.push(tint.r * light, tint.g * light, tint.b * light);
    glows.push(glow);
    grain.push(x / GRAIN_METRES, z / GRAIN_METRES);
  }

  function addPart({ form, color, size, at: centre, turn = [0, 0, 0], glow = 0 }: Part): void {
    piece.position.set(...centre);
    piece.rotation.set(...turn);
    piece.scale.set(...size);
    piece.updateMatrix();
    const matrix = piece.matrix.premultiply(whole.matrix);
    const normalMatrix = new Matrix3().getNormalMatrix(matrix);
    const solid = FORMS[form]();
    const [corners, facings] = [solid.getAttribute('position'), solid.getAttribute('normal')];
    for (let corner = 0; corner < corners.count; corner += 1) {
      point.fromBufferAttribute(corners, corner);
      normal.fromBufferAttribute(facings, corner).applyNormalMatrix(normalMatrix);
      const light = 1 - FOOT_SHADE * (1 - glow) * (0.5 - point.y);
      addCorner(point.applyMatrix4(matrix), color, glow, light);
    }
  }

  return {
    add(parts, pose = { x: 0, y: 0, z: 0 }) {
      setPose(whole, pose);
      whole.updateMatrix();
      parts.forEach(addPart);
    },
    face(corners, color, glow = 0) {
      point.subVectors(at(corners, 2), at(corners, 0));
      normal.subVectors(at(corners, 1), at(corners, 0)).cross(point).normalize();
      for (let last = 2; last < corners.length; last += 1) {
        for (const index of [0, last - 1, last]) {
          addCorner(at(corners, index), typeof color === 'string' ? color : at(color, index), glow);
        }
      }
    },
    geometry: () =>
      new BufferGeometry()
        .setAttribute('position', new Float32BufferAttribute(positions, 3))
        .setAttribute('normal', new Float32BufferAttribute(normals, 3))
        .setAttribute('color', new Float32BufferAttribute(colors, 3))
        .setAttribute('glow', new Float32BufferAttribute(glows, 1))
        .setAttribute('uv', new Float32BufferAttribute(grain, 2)),
  };
}

export function model(parts: readonly Part[]): BufferGeometry {
  const mesher = createMesher();
  mesher.add(parts);
  return mesher.geometry();
}
