/** Jointed figures, about 1.75 m tall. Any number of one build take six draw calls. */
import {
  type Diorama,
  Group,
  type Look,
  model,
  type Object3D,
  type Part,
  type Pose,
  setPose,
  type Triple,
} from '@playloft/engine/3d';
import type { Stance } from './stances';

/** Each piece is modelled round the joint that it turns on. Limbs hang down. */
export interface Build {
  torso: Part[];
  head: Part[];
  upperArm: Part[];
  forearm: Part[];
  thigh: Part[];
  shin: Part[];
}

export interface Actor extends Pose {
  stance: Stance;
}

export interface Troupe {
  /** Replaces what it showed. Figures beyond its size are left out. */
  show(this: void, actors: readonly Actor[]): void;
}

const HIP_HEIGHT = 0.6;
const HIP_SIDE = 0.14;
const NECK = 0.5;
const SHOULDER_HEIGHT = 0.4;
const SHOULDER_SIDE = 0.29;
const UPPER_ARM = 0.21;
const THIGH = 0.28;
const SIDES = [-1, 1] as const;

export function shiftedParts(parts: readonly Part[], [x, y, z]: Triple): Part[] {
  return parts.map((piece) => ({
    ...piece,
    at: [piece.at[0] + x, piece.at[1] + y, piece.at[2] + z],
  }));
}

/** The whole figure standing to attention, as one model. */
export function statueOf(build: Build): Part[] {
  const shoulder = HIP_HEIGHT + SHOULDER_HEIGHT;
  return [
    ...shiftedParts(build.torso, [0, HIP_HEIGHT, 0]),
    ...shiftedParts(build.head, [0, HIP_HEIGHT + NECK, 0]),
    ...SIDES.flatMap((side) => [
      ...shiftedParts(build.upperArm, [0, shoulder, side * (SHOULDER_SIDE + 0.04)]),
      ...shiftedParts(build.forearm, [0, shoulder - UPPER_ARM, side * (SHOULDER_SIDE + 0.06)]),
      ...shiftedParts(build.thigh, [0, HIP_HEIGHT, side * HIP_SIDE]),
      ...shiftedParts(build.shin, [0, HIP_HEIGHT - THIGH, side * HIP_SIDE]),
    ]),
  ];
}

function jointOn(parent: Object3D, y: number, z = 0): Object3D {
  const joint = new Group();
  joint.position.set(0, y, z);
  parent.add(joint);
  return joint;
}

/** One skeleton, which is bent into each actor's stance in turn. */
function createSkeleton(): { joints: Record<keyof Build, Object3D[]>; bend(actor: Actor): void } {
  const root = new Group();
  const hips = jointOn(root, HIP_HEIGHT);
  const torso = jointOn(hips, 0);
  const head = jointOn(torso, NECK);
  const halves = SIDES.map((side) => {
    const upperArm = jointOn(torso, SHOULDER_HEIGHT, side * SHOULDER_SIDE);
    const thigh = jointOn(hips, 0, side * HIP_SIDE);
    return {
      side,
      upperArm,
      thigh,
      forearm: jointOn(upperArm, -UPPER_ARM),
      shin: jointOn(thigh, -THIGH),
    };
  });
  return {
    joints: {
      torso: [torso],
      head: [head],
      upperArm: halves.map(({ upperArm }) => upperArm),
      forearm: halves.map(({ forearm }) => forearm),
      thigh: halves.map(({ thigh }) => thigh),
      shin: halves.map(({ shin }) => shin),
    },
    bend(actor) {
      const { lift, lean, twist, nod, arms, legs } = actor.stance;
      setPose(root, actor);
      hips.position.y = HIP_HEIGHT + lift;
      torso.rotation.set(0, twist, -lean);
      head.rotation.set(0, -twist, -nod);
      for (const { side, upperArm, forearm, thigh, shin } of halves) {
        const [armSwing, elbow, armSpread] = arms[side < 0 ? 0 : 1];
        const [legSwing, knee, legSpread] = legs[side < 0 ? 0 : 1];
        upperArm.rotation.set(-side * armSpread, 0, armSwing);
        forearm.rotation.z = elbow;
        thigh.rotation.set(-side * legSpread, 0, legSwing);
        shin.rotation.z = -knee;
      }
      root.updateMatrixWorld();
    },
  };
}

const PIECES = ['torso', 'head', 'upperArm', 'forearm', 'thigh', 'shin'] as const;

export function createTroupe(
  diorama: Diorama,
  build: Build,
  most = 1,
  look: Look = { castsShadow: true },
): Troupe {
  const skeleton = createSkeleton();
  const pieces = PIECES.filter((name) => build[name].length > 0).map((name) => {
    const joints = skeleton.joints[name];
    return { joints, mesh: diorama.flock(model(build[name]), most * joints.length, look).mesh };
  });
  return {
    show(actors) {
      const shown = actors.slice(0, most);
      shown.forEach((actor, index) => {
        skeleton.bend(actor);
        for (const { joints, mesh } of pieces) {
          joints.forEach((joint, side) =>
            mesh.setMatrixAt(index * joints.length + side, joint.matrixWorld),
          );
        }
      });
      for (const { joints, mesh } of pieces) {
        mesh.count = shown.length * joints.length;
        mesh.visible = shown.length > 0;
        mesh.instanceMatrix.needsUpdate = true;
      }
    },
  };
}
