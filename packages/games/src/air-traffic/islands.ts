/** The maps. Each has a place to land for every kind of craft that comes to it. */
import { vec, type Vec } from '@playloft/engine/rules';
import type { Kind } from './state';

/** A craft comes down at this point, and rolls on along `ahead`. */
export interface Strip extends Vec {
  kind: Kind;
  ahead: Vec;
}

export interface Island {
  /** The land is these discs, run together. */
  lobes: readonly (Vec & { radius: number })[];
  strips: readonly Strip[];
  peaks: readonly Vec[];
}

export const GATE_RADIUS = 30;
export const PEAK_RADIUS = 30;

const lobe = (x: number, y: number, radius: number): Vec & { radius: number } => ({ x, y, radius });
const strip = (kind: Kind, x: number, y: number, angle = 0): Strip => ({
  kind,
  x,
  y,
  ahead: vec.fromAngle(angle),
});

export const ISLANDS = {
  palm: {
    lobes: [
      lobe(270, 200, 88),
      lobe(360, 190, 92),
      lobe(410, 255, 70),
      lobe(320, 270, 66),
      lobe(215, 250, 46),
      lobe(560, 370, 26),
    ],
    strips: [strip('prop', 240, 170), strip('jet', 440, 262, 3.14), strip('copter', 218, 250)],
    peaks: [],
  },
  atoll: {
    lobes: [
      lobe(200, 150, 62),
      lobe(275, 125, 58),
      lobe(345, 120, 50),
      lobe(465, 200, 50),
      lobe(450, 290, 58),
      lobe(375, 320, 58),
      lobe(305, 325, 48),
      lobe(160, 300, 40),
    ],
    strips: [
      strip('prop', 195, 150, -0.22),
      strip('jet', 462, 290, 2.92),
      strip('copter', 468, 195),
      strip('seaplane', 255, 238, -0.1),
      strip('airship', 160, 300),
    ],
    peaks: [],
  },
  fjord: {
    lobes: [
      lobe(170, 140, 66),
      lobe(180, 230, 64),
      lobe(215, 305, 52),
      lobe(440, 130, 60),
      lobe(475, 215, 70),
      lobe(470, 310, 58),
      lobe(335, 90, 42),
    ],
    strips: [
      strip('jet', 168, 115, 1.45),
      strip('prop', 480, 330, -1.6),
      strip('copter', 225, 315),
      strip('seaplane', 330, 320, -1.57),
      strip('airship', 440, 125),
    ],
    peaks: [{ x: 335, y: 90 }],
  },
  volcano: {
    lobes: [
      lobe(330, 215, 92),
      lobe(215, 150, 62),
      lobe(290, 115, 54),
      lobe(445, 300, 64),
      lobe(365, 325, 54),
      lobe(455, 145, 46),
      lobe(190, 310, 44),
    ],
    strips: [
      strip('prop', 190, 155, -0.42),
      strip('jet', 480, 292, 2.85),
      strip('copter', 458, 142),
      strip('airship', 190, 310),
      strip('seaplane', 565, 270, -1.57),
    ],
    peaks: [{ x: 330, y: 215 }],
  },
} as const satisfies Record<string, Island>;

export type IslandName = keyof typeof ISLANDS;
