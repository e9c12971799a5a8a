/** Teakettle Air: fly hot tea between islands in a steam plane. Lengths are in metres. */
import { moves, type MoveOf, type Vec } from '@playloft/engine/rules';
import { steerField } from '../kits/racing/wheel';

export const move = moves.fields({ steer: steerField, climb: steerField, drop: moves.flag() });
export type Move = MoveOf<typeof move>;

/** `turn` is in radians a second, and `boiler` is the seconds that a full head of steam lasts. */
export const PLANES = {
  kettle: { speed: 33, turn: 0.95, boiler: 6 },
  teacup: { speed: 32, turn: 1.25, boiler: 6 },
  samovar: { speed: 32, turn: 0.9, boiler: 10 },
  espresso: { speed: 38, turn: 1, boiler: 4 },
};
export type PlaneId = keyof typeof PLANES;
export type Options = { plane: PlaneId };

/** On the chart, and so high over the sea. */
export interface Spot extends Vec {
  height: number;
}

export interface Stop extends Spot {
  kind: 'ring' | 'garden' | 'boat' | 'strip';
  /** The way that she comes to it. */
  yaw: number;
  /** How far it swings to either side. */
  sway: number;
}

export interface Island extends Spot {
  radius: number;
}

export interface Chart {
  stops: Stop[];
  islands: Island[];
  /** Pillars of rock. */
  stacks: Island[];
  squalls: Spot[];
  wind: Vec;
  ringRadius: number;
  /** Until the tea is cold. */
  warmTicks: number;
}

export interface Plane extends Spot {
  id: PlaneId;
  yaw: number;
  /** From -1 to 1. */
  bank: number;
  pitch: number;
  speed: number;
  /** From 0 to 1. */
  steam: number;
  /** Since she touched down. */
  rollTicks: number;
}

export interface Parcel {
  from: Spot;
  to: Spot;
  stop: number;
  droppedAt: number;
  landsAt: number;
}

export interface State {
  level: number;
  chart: Chart;
  plane: Plane;
  controls: Move | null;
  clock: number;
  /** Ticks of warmth that crashes and squalls have cost. */
  chill: number;
  next: number;
  parcels: Parcel[];
  rings: number;
  delivered: number;
  /** For rings, drops and the landing, which decide the medal. */
  points: number;
}

export type Grade = 'perfect' | 'good' | 'fair' | 'lost';

export type Cue =
  | { kind: 'ring'; count: number }
  | { kind: 'parcel' | 'landing'; grade: Grade; points: number }
  | { kind: 'finish'; medal: number }
  | { kind: 'missed' | 'dropped' | 'boiling' | 'splash' | 'crash' | 'overshot' };
