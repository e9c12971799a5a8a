/** Sun Roller: a scarab rolls the sun down a road in the sky. Lengths are in metres. */
import { moves, type MoveOf } from '@playloft/engine/rules';
import { steerField } from '../kits/racing/wheel';

export const move = moves.fields({ steer: steerField });
export type Move = MoveOf<typeof move>;

export const ORBS = {
  sun: { hearts: 3, pace: 1, reach: 0.7, worth: 1 },
  moon: { hearts: 3, pace: 1, reach: 1.6, worth: 1 },
  earth: { hearts: 4, pace: 1, reach: 0.7, worth: 0.9 },
  comet: { hearts: 3, pace: 1.12, reach: 0.7, worth: 1.3 },
};
export type OrbId = keyof typeof ORBS;
export type Options = { orb: OrbId };

export interface Place {
  along: number;
  /** To the right of the road's middle. */
  side: number;
}

/** What moves does so as the orb comes nearer, and is at its own place as she passes. */
export interface Mover extends Place {
  sway?: number;
}

export interface Slab extends Mover {
  length: number;
  width: number;
  surface: 'stone' | 'glass' | 'ramp';
  /** -1 or 1: the side to which it slopes down. */
  tilt?: number;
}

export interface Block extends Mover {
  form: 'obelisk' | 'wall' | 'slider' | 'crusher' | 'boulder';
  /** A crusher that is up as she passes. */
  isRaised?: boolean;
  /** Set once she has passed it or smashed it. */
  fate?: 'passed' | 'smashed';
}

export interface Road {
  length: number;
  slabs: Slab[];
  blocks: Block[];
  sparks: Place[];
  /** A way through that touches nothing. */
  line: Place[];
  /** Where she is put back after a fall. */
  rests: number[];
}

export interface Orb extends Place {
  height: number;
  sideSpeed: number;
  rise: number;
  /** The share of the road's speed that she has. */
  pace: number;
}

export interface State {
  hour: number;
  orbId: OrbId;
  road: Road;
  orb: Orb;
  controls: Move | null;
  hearts: number;
  /** Sparks since the last flare or mishap. The orb grows with them. */
  heat: number;
  flareTicks: number;
  /** After a flare or a knock, stones do no harm for a moment. */
  graceTicks: number;
  gathered: number;
  laid: number;
  points: number;
}

export type Cue =
  | { kind: 'spark'; heat: number }
  | { kind: 'smash' | 'hit' | 'graze'; place: Place }
  | { kind: 'flare' | 'leap' | 'land' | 'fall' | 'home' };
