import type { Vec } from '@playloft/engine/rules';
import { type Hull, hullOf } from '../kits/cars/hull';
import { MODELS } from '../kits/cars/models';
import type { Car, Controls } from './car';
import { siteOf } from './site';
import type { Motorist } from './traffic';

/** The damage that writes a car off. */
export const WRECKED = 100;

/** They differ in looks alone, so that every lot stays as it was proved. */
export type Coachwork = 'sports' | 'hatch' | 'taxi' | 'muscle' | 'police';
export type Options = { car: Coachwork };

export interface State {
  level: number;
  coachwork?: Coachwork;
  stage: 'ready' | 'driving' | 'parked' | 'wrecked' | 'late';
  ticks: number;
  car: Car;
  controls: Controls;
  traffic: Motorist[];
  /** For each gate, from 0 when it is down to 1 when it is up. */
  gates: number[];
  /** For each cone, where it came to rest if it has been hit. */
  toppled: (Vec | null)[];
  damage: number;
  /** Until this tick, further knocks are part of the last one. */
  shakenUntil: number;
  /** How long the car has stood still, well parked. */
  settledTicks: number;
  /** The closest that the car has come to the bay. */
  nearestMetres: number;
}

export type Cue =
  | { kind: 'bump' | 'cone'; at: Vec; damage: number }
  | { kind: 'honk' | 'gate' | 'parked' | 'wrecked' };

export function carHull(state: State): Hull {
  return hullOf(state.car, MODELS[siteOf(state).model]);
}
