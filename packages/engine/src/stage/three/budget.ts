/** What a frame may ask of the graphics card, counted without one. */
import { type Frustum, InstancedMesh, Mesh, type Object3D } from 'three';

const MOST_CALLS = 100;
const MOST_TRIANGLES = 100_000;

export interface Load {
  calls: number;
  triangles: number;
}

/** Never too low: whatever casts a shadow is counted for that pass, wherever it is. */
export function loadOf(scene: Object3D, frustum: Frustum): Load {
  const load = { calls: 0, triangles: 0 };
  scene.updateMatrixWorld();
  scene.traverseVisible((object) => {
    if (!(object instanceof Mesh)) return;
    if (!object.matrixWorld.elements.every(Number.isFinite)) {
      throw new Error('A model has a pose that is not a number, and would draw nothing');
    }
    const isSeen = !object.frustumCulled || frustum.intersectsObject(object);
    const passes = Number(isSeen) + Number(object.castShadow);
    const copies = object instanceof InstancedMesh ? object.count : 1;
    const corners = object.geometry.index ?? object.geometry.getAttribute('position');
    load.calls += passes;
    load.triangles += (passes * copies * corners.count) / 3;
  });
  return load;
}

export function checkLoad({ calls, triangles }: Load): void {
  if (calls <= MOST_CALLS && triangles <= MOST_TRIANGLES) return;
  throw new Error(
    `A frame takes ${calls} draw calls and ${triangles} triangles. ` +
      `The most are ${MOST_CALLS} and ${MOST_TRIANGLES}.`,
  );
}
