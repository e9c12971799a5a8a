/** The holes' models, each of radius 1, and how they show through the ground. */
import {
  type BufferGeometry,
  createMesher,
  type Diorama,
  model,
  paired,
  type Part,
  part,
  type Point,
  type Pose,
} from '@playloft/engine/3d';
import { PI, range, TAU } from '@playloft/engine/rules';
import { darken } from '@playloft/engine/stage';
import { t } from '../messages';
import type { MouthId } from '../state';

export const MOUTH_COLORS: Record<MouthId, string> = {
  gulp: '#9a4dff',
  zip: '#14d6e6',
  gourmet: '#ff5db8',
  tough: '#7a8aa8',
};
export const RIVALS = [
  { name: t('Chomp'), color: '#ff7a1f' },
  { name: t('Nibbles'), color: '#f0384a' },
  { name: t('Guzzle'), color: '#1f8fff' },
  { name: t('Scoff'), color: '#e6c200' },
  { name: t('Burp'), color: '#1fb86a' },
];

/** The ground is drawn after the lids, which hide it and have no colour. So a pit shows through. */
const LID_ORDER = 0.3;
export const GROUND_ORDER = 0.6;
const SIDES = 24;
const LID_HEIGHT = 0.05;
const THROAT = '#12061f';

const round = (step: number, radius: number, y: number): Point => ({
  x: radius * Math.cos((step * TAU) / SIDES),
  y,
  z: radius * Math.sin((step * TAU) / SIDES),
});

export function lipsOf(color: string): Part[] {
  return range(SIDES).flatMap((step) => {
    const angle = (step * TAU) / SIDES;
    const [lip, tooth] = [round(step, 1.06, 0.05), round(step, 0.87, 0.03)];
    const parts = [
      part('pebble', color, [0.24, 0.56, 0.24], [lip.x, lip.y, lip.z], {
        turn: [PI / 2, 0, angle],
        glow: 0.35,
      }),
    ];
    if (step % 2)
      parts.push(
        part('cone', '#ffffff', [0.12, 0.28, 0.24], [tooth.x, tooth.y, tooth.z], {
          turn: [0, -angle, PI / 2],
          glow: 0.6,
        }),
      );
    return parts;
  });
}

/** Its eyes stand on the far lip, and look back at the camera. */
export function faceOf(color: string): Part[] {
  return paired(
    part('ball', color, 0.58, [1.14, 0.3, 0.33], { glow: 0.35 }),
    part('ball', '#ffffff', 0.48, [1.05, 0.33, 0.33], { glow: 0.7 }),
    part('ball', '#1a0b2e', 0.24, [0.88, 0.4, 0.31]),
    part('gem', '#ffffff', 0.08, [0.79, 0.48, 0.28], { glow: 1 }),
  );
}

function pitOf(color: string): BufferGeometry {
  const mesher = createMesher();
  const gums = darken(color, 0.35);
  for (const step of range(SIDES)) {
    const wall = (top: number, foot: number): Point[] => [
      round(step, 1, top),
      round(step, 1, foot),
      round(step + 1, 1, foot),
      round(step + 1, 1, top),
    ];
    mesher.face(wall(LID_HEIGHT, -1.3), [gums, THROAT, THROAT, gums], 1);
    mesher.face(wall(-1.3, -6), THROAT, 1);
  }
  mesher.face(
    range(SIDES).map((step) => round(-step, 1, -6)),
    THROAT,
    1,
  );
  mesher.add([...lipsOf(color), ...faceOf(color)]);
  return mesher.geometry();
}

/** Returns what shows each hole, or hides one that has no pose. Nothing else may be `glossy`. */
export function digHoles(
  diorama: Diorama,
  colors: readonly string[],
): (poses: readonly (Pose | undefined)[]) => void {
  const pits = colors.map((color) => diorama.flock(pitOf(color), 1));
  const lids = diorama.flock(
    model(
      [0, 1].map((half) =>
        part('drum', '#000000', [2.06, 0.01, 2.06], [0, LID_HEIGHT, 0], {
          turn: [0, (half * PI) / 10, 0],
        }),
      ),
    ),
    colors.length,
    { finish: 'glossy' },
  );
  lids.mesh.renderOrder = LID_ORDER;
  for (const material of [lids.mesh.material].flat()) material.colorWrite = false;
  return (poses) => {
    pits.forEach((pit, hole) =>
      pit.show(poses.slice(hole, hole + 1).filter((pose) => pose !== undefined)),
    );
    lids.show(poses.filter((pose) => pose !== undefined));
  };
}
