/** The sky, the fog and the light, which belong together. */
import {
  DirectionalLight,
  Fog,
  Group,
  HemisphereLight,
  type Material,
  Mesh,
  type Scene,
  Vector3,
} from 'three';
import { at, range, TAU } from '../../rules';
import { blend } from '../draw/color';
import { createMesher } from './mesher';
import type { Point } from './pose';

export const SKY_METRES = 900;
/** Shadows fall this far round the point that the camera looks at. */
export const SHADOW_METRES = 34;
const SHADOW_PIXELS = 1024;
const SKY_SLICES = 16;
/** Angles above the horizon, and how much of the zenith's colour each has. */
const SKY_BANDS = [
  [-TAU / 4, 0],
  [0.02, 0],
  [0.14, 0.45],
  [0.34, 0.85],
  [0.7, 1],
  [TAU / 4, 1],
] as const;
const TOWARDS_SUN = new Vector3(-0.5, 0.78, -0.38).normalize();

export interface Weather {
  zenith: string;
  /** The fog has this colour too, so that the land melts into the sky. */
  horizon: string;
  sunlight: string;
  /** The light that fills the shade. */
  shade: string;
  /** Nothing is seen beyond this. */
  fogMetres: number;
}

export interface Sky {
  /** It moves with the camera, so what is added to it is never reached. */
  group: Group;
  follow(eye: Point, focus: Vector3): void;
  dispose(): void;
}

function createDome({ zenith, horizon }: Weather, material: Material): Mesh {
  const mesher = createMesher();
  const corner = (slice: number, band: number): Point =>
    new Vector3().setFromSphericalCoords(
      SKY_METRES,
      TAU / 4 - at(SKY_BANDS, band)[0],
      (slice * TAU) / SKY_SLICES,
    );
  for (const band of range(SKY_BANDS.length - 1)) {
    const bands = [band, band, band + 1, band + 1];
    const colors = bands.map((index) => blend(horizon, zenith, at(SKY_BANDS, index)[1]));
    for (const slice of range(SKY_SLICES)) {
      const slices = [slice, slice + 1, slice + 1, slice];
      mesher.face(
        slices.map((around, index) => corner(around, at(bands, index))),
        colors,
      );
    }
  }
  const dome = new Mesh(mesher.geometry(), material);
  // Drawn after the land, it costs only the pixels that the land leaves.
  dome.renderOrder = 1;
  return dome;
}

export function addSky(scene: Scene, weather: Weather, material: Material): Sky {
  const { horizon, sunlight, shade, fogMetres } = weather;
  const group = new Group().add(createDome(weather, material));
  const sun = new DirectionalLight(sunlight, 1.7);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(SHADOW_PIXELS);
  Object.assign(sun.shadow, { radius: 2, bias: -0.0006, normalBias: 0.08 });
  const reach = SHADOW_METRES;
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach });
  sun.shadow.camera.far = 6 * reach;
  scene.fog = new Fog(horizon, fogMetres * 0.25, fogMetres);
  scene.add(
    group,
    sun,
    sun.target,
    new HemisphereLight(shade, blend(shade, '#6b5a66', 0.35), 2.35),
  );

  const across = new Vector3(0, 1, 0).cross(TOWARDS_SUN).normalize();
  const axes = [across, TOWARDS_SUN.clone().cross(across)];
  const pixelMetres = (2 * reach) / SHADOW_PIXELS;
  return {
    group,
    follow(eye, focus) {
      group.position.copy(eye);
      // Moving by whole pixels of the shadow map keeps the shadows' edges from crawling.
      const { position } = sun.target;
      position.copy(focus);
      for (const axis of axes) position.addScaledVector(axis, -(focus.dot(axis) % pixelMetres));
      sun.position.copy(position).addScaledVector(TOWARDS_SUN, 3 * reach);
    },
    dispose: () => sun.dispose(),
  };
}
