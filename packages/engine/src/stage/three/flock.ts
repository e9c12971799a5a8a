/** Many copies of one model, in one draw call. */
import {
  type BufferGeometry,
  DynamicDrawUsage,
  type Frustum,
  InstancedMesh,
  type Material,
  Object3D,
  Sphere,
  type Vector3,
} from 'three';
import { type Pose, setPose } from './pose';

export interface Flock {
  mesh: InstancedMesh;
  /** Replaces what it showed. Copies beyond its size are left out. */
  show(this: void, poses: readonly Pose[]): void;
}

export function createFlock(geometry: BufferGeometry, material: Material, most: number): Flock {
  const mesh = new InstancedMesh(geometry, material, most);
  const copy = new Object3D();
  mesh.instanceMatrix.setUsage(DynamicDrawUsage);
  mesh.frustumCulled = false;
  mesh.visible = false;
  return {
    mesh,
    show(poses) {
      mesh.count = Math.min(most, poses.length);
      mesh.visible = mesh.count > 0;
      poses.slice(0, most).forEach((pose, index) => {
        setPose(copy, pose);
        copy.updateMatrix();
        mesh.setMatrixAt(index, copy.matrix);
      });
      mesh.instanceMatrix.needsUpdate = true;
    },
  };
}

/** What the camera and the sun can see in this frame. */
interface Sight {
  frustum: Frustum;
  eye: Vector3;
  fogMetres: number;
  shadowed: Sphere;
}

export interface Scatter {
  meshes: InstancedMesh[];
  cull(sight: Sight): void;
}

/** Scenery that stands still. Only copies in sight are drawn, and only near ones cast shadows. */
export function createScatter(
  geometry: BufferGeometry,
  material: Material,
  poses: readonly Pose[],
): Scatter {
  const near = createFlock(geometry, material, poses.length);
  const far = createFlock(geometry, material, poses.length);
  near.mesh.castShadow = true;
  geometry.computeBoundingSphere();
  const standing = new Object3D();
  const copies = poses.map((pose) => {
    setPose(standing, pose);
    standing.updateMatrix();
    const bounds = (geometry.boundingSphere ?? new Sphere()).clone().applyMatrix4(standing.matrix);
    return { pose, bounds };
  });

  return {
    meshes: [near.mesh, far.mesh],
    cull({ frustum, eye, fogMetres, shadowed }) {
      const nearPoses: Pose[] = [];
      const farPoses: Pose[] = [];
      for (const { pose, bounds } of copies) {
        if (bounds.intersectsSphere(shadowed)) nearPoses.push(pose);
        else if (bounds.distanceToPoint(eye) < fogMetres && frustum.intersectsSphere(bounds)) {
          farPoses.push(pose);
        }
      }
      near.show(nearPoses);
      far.show(farPoses);
    },
  };
}
