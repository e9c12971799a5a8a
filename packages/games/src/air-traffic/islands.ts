import { DEGREE, type Vec } from '@playloft/engine/rules';
import type { Craft, Field, IslandId, Model, State } from './state';

/** A field begins at its gate, and runs along `angle`. */
export interface Gate extends Vec {
  angle: number;
}

export interface Island {
  gates: Record<Field, Gate>;
  /** A lighthouse, a whale and a peak. */
  sights: readonly Vec[];
  /** The land is these discs, run together. */
  land: readonly (readonly [x: number, y: number, radius: number])[];
}

function gate(x: number, y: number, degrees: number): Gate {
  return { x, y, angle: degrees * DEGREE };
}

function spots(...places: [number, number][]): Vec[] {
  return places.map(([x, y]) => ({ x, y }));
}

export const ISLANDS: Record<IslandId, Island> = {
  palm: {
    gates: {
      strip: gate(350, 245, 170),
      runway: gate(215, 160, 0),
      pad: gate(420, 225, 0),
      lagoon: gate(130, 325, -5),
    },
    sights: spots([490, 75], [500, 330], [110, 110]),
    land: [
      [245, 195, 92],
      [330, 195, 95],
      [405, 200, 72],
      [110, 112, 48],
      [490, 80, 26],
    ],
  },
  maple: {
    gates: {
      strip: gate(130, 230, -50),
      runway: gate(470, 170, 150),
      pad: gate(265, 250, 0),
      lagoon: gate(330, 70, 0),
    },
    sights: spots([85, 330], [520, 330], [215, 95]),
    land: [
      [165, 180, 80],
      [250, 220, 72],
      [215, 110, 58],
      [360, 235, 70],
      [445, 190, 62],
      [85, 332, 26],
    ],
  },
  frost: {
    gates: {
      strip: gate(410, 250, -75),
      runway: gate(150, 120, 70),
      pad: gate(300, 85, 0),
      lagoon: gate(300, 300, -90),
    },
    sights: spots([535, 335], [70, 330], [500, 95]),
    land: [
      [165, 155, 66],
      [190, 245, 58],
      [240, 90, 55],
      [330, 85, 52],
      [415, 135, 62],
      [420, 225, 58],
      [490, 105, 50],
      [535, 338, 24],
    ],
  },
  ember: {
    gates: {
      strip: gate(250, 120, 45),
      runway: gate(390, 130, 135),
      pad: gate(345, 275, 0),
      lagoon: gate(540, 200, 100),
    },
    sights: spots([65, 75], [110, 330], [200, 215]),
    land: [
      [300, 175, 100],
      [370, 150, 62],
      [320, 255, 70],
      [205, 210, 62],
      [65, 78, 24],
    ],
  },
};

interface Specification {
  field: Field;
  /** In units a tick. */
  speed: number;
  radius: number;
  /** It comes once this many have landed. */
  from: number;
}

export const MODELS: Record<Model, Specification> = {
  prop: { field: 'strip', speed: 0.5, radius: 14, from: 0 },
  copter: { field: 'pad', speed: 0.36, radius: 14, from: 2 },
  jet: { field: 'runway', speed: 0.72, radius: 16, from: 5 },
  seaplane: { field: 'lagoon', speed: 0.46, radius: 15, from: 11 },
  blimp: { field: 'pad', speed: 0.22, radius: 22, from: 28 },
};

export function gateOf({ island }: State, { model }: Craft): Gate {
  return ISLANDS[island].gates[MODELS[model].field];
}
