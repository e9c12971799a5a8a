/** A lit 3D scene with its camera, which a view fills once and moves in each frame. */
import {
  type BufferGeometry,
  Frustum,
  InstancedMesh,
  Matrix4,
  Mesh,
  type Object3D,
  PerspectiveCamera,
  Scene,
  Sphere,
  Vector3,
} from 'three';
import { t } from '../../messages';
import { DEGREE, type Vec } from '../../rules';
import { box, type Pen } from '../draw/shapes';
import { chip } from '../draw/text';
import { centreOf, inset, type Size, wholeOf } from '../geometry';
import type { Underlay } from '../view';
import { checkLoad, loadOf } from './budget';
import { createFlock, createScatter, type Flock, type Scatter } from './flock';
import { createMaterials, type Finish } from './materials';
import type { Point, Pose } from './pose';
import { project, projectOnce } from './projector';
import { addSky, SHADOW_METRES, SKY_METRES, type Weather } from './sky';
import { createSparks, type Spark } from './sparks';

/** Enough that a shake of the 2D layer leaves nothing behind. */
const MARGIN = 20;
const NOTICES = {
  lost: (): string => t('The picture was interrupted. The game waits until it is back.'),
  unsupported: (): string =>
    t('This game needs 3D graphics (WebGL 2), which this browser has turned off or does not have.'),
};

export interface Shot {
  from: Point;
  to: Point;
  /** The angle seen across the stage's diagonal, so that one shot suits any shape of screen. */
  degrees: number;
  roll?: number;
  /** Nothing nearer is drawn. A first-person view that touches walls needs less than the usual 0.5. */
  nearMetres?: number;
}

export interface Look {
  finish?: Finish;
  castsShadow?: boolean;
  /** What it moves with. */
  parent?: Object3D;
}

export interface Diorama {
  scene: Scene;
  /** The parent for what is too far to reach, such as clouds and mountains. */
  sky: Object3D;
  add(geometry: BufferGeometry, look?: Look): Mesh;
  /** Copies of one model that move. */
  flock(geometry: BufferGeometry, most: number, look?: Look): Flock;
  /** Copies of one model that stand still. There may be thousands. */
  scatter(geometry: BufferGeometry, poses: readonly Pose[]): void;
  emit(spark: Spark, count?: number): void;
  aim(shot: Shot): void;
  /** Where a point shows on the stage, unless it is behind the camera. */
  onStage(point: Point): Vec | undefined;
  /** Shows the scene, and clears the 2D layer for what goes over it. False when it cannot. */
  draw(pen: Pen, elapsedMs: number): boolean;
  /** Paints the scene with the pen itself, as a cover needs. */
  photograph(pen: Pen): void;
}

export function createDiorama(
  stage: { readonly size: Size; readonly underlay?: Underlay },
  weather: Weather,
): Diorama {
  const scene = new Scene();
  const camera = new PerspectiveCamera(60, 1, 0.5, SKY_METRES * 1.1);
  const materials = createMaterials();
  const sky = addSky(scene, weather, materials.distant);
  const sparks = createSparks(materials.matte);
  const scatters: Scatter[] = [];
  const frustum = new Frustum();
  const shadowed = new Sphere(new Vector3(), SHADOW_METRES);
  scene.add(sparks.mesh);

  function dispose(): void {
    scene.traverse((object) => {
      if (object instanceof Mesh) object.geometry.dispose();
      if (object instanceof InstancedMesh) object.dispose();
    });
    materials.dispose();
    sky.dispose();
  }
  const picture = { scene, camera, dispose };

  function place(mesh: Mesh, { castsShadow = false, parent = scene }: Look): void {
    mesh.castShadow = castsShadow;
    mesh.receiveShadow = !castsShadow;
    parent.add(mesh);
  }

  function prepare(elapsedMs: number): void {
    const lens = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    frustum.setFromProjectionMatrix(lens);
    const sight = { frustum, eye: camera.position, fogMetres: weather.fogMetres, shadowed };
    for (const scatter of scatters) scatter.cull(sight);
    sky.follow(camera.position, shadowed.center);
    sparks.advance(elapsedMs);
  }

  return {
    scene,
    sky: sky.group,
    emit: sparks.emit,
    add(geometry, look = {}) {
      const mesh = new Mesh(geometry, materials[look.finish ?? 'matte']);
      place(mesh, look);
      return mesh;
    },
    flock(geometry, most, look = {}) {
      const flock = createFlock(geometry, materials[look.finish ?? 'matte'], most);
      place(flock.mesh, look);
      return flock;
    },
    scatter(geometry, poses) {
      const scatter = createScatter(geometry, materials.matte, poses);
      scatters.push(scatter);
      scene.add(...scatter.meshes);
    },
    aim({ from, to, degrees, roll = 0, nearMetres = 0.5 }) {
      const { width, height } = stage.size;
      const halfHeight = (Math.tan((degrees * DEGREE) / 2) * height) / Math.hypot(width, height);
      camera.fov = (2 * Math.atan(halfHeight)) / DEGREE;
      camera.aspect = width / height;
      camera.near = nearMetres;
      camera.updateProjectionMatrix();
      camera.position.copy(from);
      camera.lookAt(shadowed.center.copy(to));
      camera.rotateZ(-roll);
      camera.updateMatrixWorld();
    },
    onStage(point) {
      const { x, y, z } = new Vector3().copy(point).project(camera);
      if (Math.abs(z) > 1) return undefined;
      return { x: ((1 + x) / 2) * stage.size.width, y: ((1 - y) / 2) * stage.size.height };
    },
    draw(pen, elapsedMs) {
      const { underlay, size } = stage;
      const area = inset(wholeOf(size), -MARGIN);
      prepare(elapsedMs);
      pen.clearRect(area.x, area.y, area.width, area.height);
      if (!underlay) {
        checkLoad(loadOf(scene, frustum));
        return true;
      }
      const shown = project(underlay, picture);
      underlay.isBlank = shown !== 'shown';
      if (shown === 'shown') return true;
      box(pen, area, 0, weather.zenith);
      chip(pen, NOTICES[shown](), centreOf(area), { size: 17, maxWidth: 330 });
      underlay.announce(NOTICES[shown]());
      return false;
    },
    photograph(pen) {
      const { width, height } = stage.size;
      const zoom = pen.getTransform().a;
      const pixels = { width: Math.round(width * zoom), height: Math.round(height * zoom) };
      prepare(0);
      projectOnce(picture, pixels, (canvas) => pen.drawImage(canvas, 0, 0, width, height));
    },
  };
}
