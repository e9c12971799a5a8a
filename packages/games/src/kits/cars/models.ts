import type { Footprint } from './hull';

/** Every kind of vehicle, in metres. */
export const MODELS = {
  hatch: { length: 3.8, width: 1.9 },
  saloon: { length: 4.4, width: 1.95 },
  sports: { length: 4.2, width: 1.95 },
  muscle: { length: 4.5, width: 2.15 },
  taxi: { length: 4.4, width: 1.95 },
  police: { length: 4.4, width: 1.95 },
  pickup: { length: 4.7, width: 2.05 },
  van: { length: 5, width: 2.1 },
} satisfies Record<string, Footprint>;

export type Model = keyof typeof MODELS;
