/** The bikes, of which all but the first are earned, and the routes. */

export type BikeId = 'falcon' | 'wasp' | 'bison' | 'comet';
export type RouteId = 'coast' | 'mountain' | 'rush';
export type Options = { bike: BikeId; route: RouteId };

/** Speeds are in metres a second. */
interface Machine {
  topSpeed: number;
  boostSpeed: number;
  /** What is left of its speed after a crash. */
  crashSpeed: number;
  sideSpeed: number;
  sideGrip: number;
  boostTicks: number;
}

const MACHINES: Record<BikeId, Machine> = {
  falcon: {
    topSpeed: 55,
    boostSpeed: 72,
    crashSpeed: 10,
    sideSpeed: 10,
    sideGrip: 48,
    boostTicks: 170,
  },
  wasp: {
    topSpeed: 53,
    boostSpeed: 70,
    crashSpeed: 10,
    sideSpeed: 12,
    sideGrip: 76,
    boostTicks: 210,
  },
  bison: {
    topSpeed: 54,
    boostSpeed: 68,
    crashSpeed: 22,
    sideSpeed: 9.5,
    sideGrip: 44,
    boostTicks: 280,
  },
  comet: {
    topSpeed: 59,
    boostSpeed: 80,
    crashSpeed: 6,
    sideSpeed: 10.5,
    sideGrip: 44,
    boostTicks: 150,
  },
};

export const machineOf = (bike: BikeId = 'falcon'): Machine => MACHINES[bike];

interface Route {
  firstCountry: number;
  /** Its traffic starts as thick as the coast road's is on this leg. */
  firstLeg: number;
  /** Of the points for a checkpoint. */
  worth: number;
}

export const ROUTES: Record<RouteId, Route> = {
  coast: { firstCountry: 0, firstLeg: 0, worth: 1 },
  mountain: { firstCountry: 3, firstLeg: 2, worth: 2 },
  rush: { firstCountry: 2, firstLeg: 5, worth: 3 },
};

export const routeOf = (route: RouteId = 'coast'): Route => ROUTES[route];
