/** What there is to drive. Each figure is a multiple of the buggy's. */

export type VehicleId = 'buggy' | 'tractor' | 'rover' | 'rocket';
export type Options = { vehicle: VehicleId; ramps: 'steep' | 'gentle' };

export interface Vehicle {
  push: number;
  topSpeed: number;
  grip: number;
  /** How readily it spins in the air. */
  twist: number;
  thirst: number;
}

const VEHICLES: Record<VehicleId, Vehicle> = {
  buggy: { push: 1, topSpeed: 1, grip: 1, twist: 1, thirst: 1 },
  tractor: { push: 1.2, topSpeed: 0.72, grip: 1.6, twist: 0.8, thirst: 0.7 },
  rover: { push: 0.95, topSpeed: 0.95, grip: 1.1, twist: 1.5, thirst: 1 },
  rocket: { push: 1.25, topSpeed: 1.3, grip: 1, twist: 1, thirst: 1.2 },
};

export const vehicleOf = (id: VehicleId = 'buggy'): Vehicle => VEHICLES[id];
