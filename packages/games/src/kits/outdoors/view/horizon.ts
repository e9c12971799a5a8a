/** What is too far away to reach: the skyline, clouds or stars, and the sun. */
import { createMesher, type Diorama, type Mesher, part, type Point } from '@playloft/engine/3d';
import { at, createRng, range, type Rng, TAU } from '@playloft/engine/rules';
import { blend, darken } from '@playloft/engine/stage';
import { cloud } from './plants';
import type { Skyscape } from './skies';

/** Each outline is pairs of shares: across its width, and up its height. */
const OUTLINES = {
  hills: {
    width: 0.75,
    height: 52,
    points: [
      [0, 0],
      [0.15, 0.5],
      [0.32, 0.88],
      [0.5, 1],
      [0.68, 0.88],
      [0.85, 0.5],
      [1, 0],
    ],
  },
  peaks: {
    width: 0.6,
    height: 125,
    points: [
      [0, 0],
      [0.24, 0.42],
      [0.37, 0.7],
      [0.5, 1],
      [0.62, 0.7],
      [0.8, 0.3],
      [1, 0],
    ],
  },
  mesas: {
    width: 0.36,
    height: 85,
    points: [
      [0, 0],
      [0.2, 0.45],
      [0.25, 1],
      [0.7, 1],
      [0.78, 0.4],
      [1, 0],
    ],
  },
  towers: {
    width: 0.07,
    height: 130,
    points: [
      [0, 0],
      [0, 0.9],
      [0.3, 0.9],
      [0.3, 1],
      [1, 1],
      [1, 0],
    ],
  },
} as const;

/** Lands or seas on the orb: each one's offset and size, as shares of the orb's. */
const PATCHES = [
  [-0.18, 0.16, 0.34],
  [-0.08, -0.02, 0.22],
  [-0.1, -0.2, 0.26],
  [0.24, 0.1, 0.28],
  [0.2, -0.24, 0.14],
] as const;

function towards(angle: number, metres: number, y: number): Point {
  return { x: Math.cos(angle) * metres, y, z: Math.sin(angle) * metres };
}

function addSkyline(mesher: Mesher, { skyline, weather }: Skyscape, rng: Rng): void {
  const { width, height, points } = OUTLINES[skyline.form];
  const count = Math.round(13 / width);
  for (const index of range(count)) {
    const metres = rng.range(560, 720);
    const from = (index * TAU) / count + rng.range(0, 0.1);
    const tall = height * rng.range(0.5, 1.15);
    const color = blend(skyline.color, weather.horizon, (metres - 560) / 320);
    const outline = points.map(([across, up]) => towards(from + across * width, metres, up * tall));
    const foot = towards(from + width / 2, metres, 0);
    for (const edge of range(points.length - 1)) {
      const face = [foot, at(outline, edge), at(outline, edge + 1)];
      const lit = edge < points.length / 2 - 1 ? color : darken(color, 0.1);
      mesher.face(
        face,
        face.map(({ y }) => blend(weather.horizon, lit, Math.min(1, (1.6 * y) / tall))),
      );
    }
    if (!skyline.cap) continue;
    const cap = [...outline.slice(2, 5), { ...foot, y: tall * 0.6 }];
    mesher.face(
      cap.map(({ x, y, z }) => ({ x: x * 0.99, y: y * 0.99, z: z * 0.99 })),
      skyline.cap,
    );
  }
}

export function addHorizon(diorama: Diorama, sky: Skyscape): void {
  const { orb, clouds, weather } = sky;
  const mesher = createMesher();
  const rng = createRng(orb.size);
  addSkyline(mesher, sky, rng);

  const rim = (scale: number, metres: number): Point[] =>
    range(33).map((step) => {
      const [across, up] = [Math.cos((step * TAU) / 32), Math.sin((step * TAU) / 32)];
      const radius = (scale * orb.size) / 2;
      return { x: metres, y: 130 + orb.size / 3 + up * radius, z: -220 + across * radius };
    });
  mesher.face(rim(1.25, 745), blend(blend(weather.horizon, weather.zenith, 0.6), orb.color, 0.3));
  mesher.face(rim(1, 740), orb.color);
  for (const [across, up, scale] of PATCHES) {
    const shifted = ({ x, y, z }: Point): Point => ({
      x,
      y: y + up * orb.size,
      z: z + across * orb.size,
    });
    if (orb.patches) mesher.face(rim(scale, 732).map(shifted), orb.patches);
  }

  for (const index of range(clouds ? 13 : 130)) {
    if (clouds) {
      const angle = (index * TAU) / 13 + rng.range(0, 0.3);
      const centre = towards(angle, 660, rng.range(90, 230));
      mesher.add(cloud(clouds, 0.35), { ...centre, yaw: angle, scale: rng.range(5, 9) });
    } else {
      const centre = towards(rng.range(0, TAU), 740, rng.range(70, 480));
      mesher.add([part('gem', '#ffffff', rng.range(2, 5), [0, 0, 0], { glow: 1 })], centre);
    }
  }
  diorama.add(mesher.geometry(), { finish: 'distant', parent: diorama.sky });
}
