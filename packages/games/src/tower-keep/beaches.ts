/** The twenty beaches. Places are in cells, and the sea is above row 0. */
import { at, once, range, type Vec, vec } from '@playloft/engine/rules';
import type { FoeKind } from './foes';
import { t } from './messages';

export const COLUMNS = 8;
export const ROWS = 10;

interface Plan {
  name: string;
  waves: number;
  /** Each is its corners, as column and row, from the sea to the castle. */
  routes: readonly string[];
  /** Rows of wet sand, besides the first two. */
  creeks: readonly number[];
  /** What it adds to the foes of earlier beaches. */
  newcomer?: FoeKind;
  toughness: number;
}

export const PLANS: readonly Plan[] = [
  {
    name: t('First Spade'),
    waves: 8,
    routes: ['1,0 1,2 6,2 6,5 1,5 1,7 4,7 4,9'],
    creeks: [],
    newcomer: 'shrimp',
    toughness: 0.8,
  },
  {
    name: t('Hermit Cove'),
    waves: 12,
    routes: ['6,0 6,3 4,3 4,1 1,1 1,6 6,6 6,8 3,8 3,9'],
    creeks: [],
    newcomer: 'hermit',
    toughness: 1,
  },
  {
    name: t('Gull Point'),
    waves: 15,
    routes: ['3,0 3,2 1,2 1,4 6,4 6,7 2,7 2,9'],
    creeks: [5],
    newcomer: 'gull',
    toughness: 1.1,
  },
  {
    name: t('Starfish Spiral'),
    waves: 15,
    routes: ['1,0 1,8 6,8 6,2 3,2 3,6 4,6'],
    creeks: [5],
    newcomer: 'starfish',
    toughness: 1.05,
  },
  {
    name: t('Two Ways In'),
    waves: 15,
    routes: ['1,0 1,3 4,3 4,5 1,5 1,8 6,8', '6,0 6,3 4,3 4,5 1,5 1,8 6,8'],
    creeks: [4],
    newcomer: 'jelly',
    toughness: 1.05,
  },
  {
    name: t('Eel Creek'),
    waves: 18,
    routes: ['6,0 6,2 1,2 1,4 6,4 6,6 1,6 1,9'],
    creeks: [3, 5],
    newcomer: 'eel',
    toughness: 1.05,
  },
  {
    name: t('Turtle Sands'),
    waves: 18,
    routes: ['0,0 0,3 2,3 2,1 5,1 5,5 2,5 2,8 6,8'],
    creeks: [2],
    newcomer: 'turtle',
    toughness: 1.15,
  },
  {
    name: t('The Fork'),
    waves: 18,
    routes: ['3,0 3,2 1,2 1,7 4,7 4,9', '3,0 3,2 6,2 6,5 4,5 4,9'],
    creeks: [4],
    newcomer: 'puffer',
    toughness: 0.92,
  },
  {
    name: t('Urchin Rocks'),
    waves: 21,
    routes: ['6,0 6,7 4,7 4,2 1,2 1,9'],
    creeks: [4, 5],
    newcomer: 'urchin',
    toughness: 1.2,
  },
  {
    name: t('Crossed Claws'),
    waves: 21,
    routes: ['1,0 1,3 6,3 6,7 3,7 3,9', '5,0 5,1 3,1 3,5 1,5 1,7 3,7 3,9'],
    creeks: [2, 6],
    toughness: 0.9,
  },
  {
    name: t('Short Shore'),
    waves: 21,
    routes: ['2,0 2,3 5,3 5,6 2,6 2,9'],
    creeks: [4],
    toughness: 0.95,
  },
  {
    name: t('Razor Flats'),
    waves: 18,
    routes: ['4,0 4,2 6,2 6,4 1,4 1,6 5,6 5,8 2,8'],
    creeks: [3],
    newcomer: 'razor',
    toughness: 1.2,
  },
  {
    name: t('The Horseshoe'),
    waves: 21,
    routes: ['1,0 1,7 6,7 6,3 4,3'],
    creeks: [6],
    toughness: 1,
  },
  {
    name: t('Seahorse Bay'),
    waves: 21,
    routes: ['6,0 6,2 3,2 3,4 6,4 6,8 1,8 1,5'],
    creeks: [7],
    newcomer: 'seahorse',
    toughness: 1.1,
  },
  {
    name: t('Three Streams'),
    waves: 21,
    routes: ['0,0 0,3 3,3 3,6 6,6 6,8 2,8', '3,0 3,6 6,6 6,8 2,8', '7,0 7,3 3,3 3,6 6,6 6,8 2,8'],
    creeks: [4],
    toughness: 1.05,
  },
  {
    name: t('Inky Pool'),
    waves: 21,
    routes: ['2,0 2,2 6,2 6,8 1,8 1,4 4,4 4,6'],
    creeks: [5],
    newcomer: 'octopus',
    toughness: 1.25,
  },
  {
    name: t('Castaway Island'),
    waves: 21,
    routes: ['4,0 4,2 1,2 1,6 3,6 3,8 6,8', '4,0 4,2 6,2 6,6 3,6 3,8 6,8'],
    creeks: [3, 5],
    toughness: 0.95,
  },
  {
    name: t('Hopper Dunes'),
    waves: 24,
    routes: ['0,0 0,2 2,2 2,4 4,4 4,2 6,2 6,7 1,7 1,9'],
    creeks: [],
    newcomer: 'hopper',
    toughness: 1.15,
  },
  {
    name: t('Salt Marsh'),
    waves: 24,
    routes: ['7,0 7,2 1,2 1,5 6,5 6,8 3,8'],
    creeks: [3, 4, 7],
    toughness: 1,
  },
  {
    name: t('The Spring Tide'),
    waves: 24,
    routes: ['0,0 0,4 3,4 3,6 1,6 1,8 5,8', '7,0 7,2 5,2 5,4 3,4 3,6 1,6 1,8 5,8'],
    creeks: [2, 3, 7],
    toughness: 1.15,
  },
];

export interface Beach {
  /** Every cell of each route, from two cells out at sea. */
  routes: Vec[][];
  /** The cells on which a tower can stand. */
  plots: number[];
  isWet(this: void, cell: number): boolean;
}

export const centreOfCell = (cell: number): Vec => ({
  x: cell % COLUMNS,
  y: Math.floor(cell / COLUMNS),
});

function routeOf(corners: string): Vec[] {
  const points = corners
    .split(' ')
    .map((corner) => ({ x: Number(corner.charAt(0)), y: Number(corner.charAt(2)) }));
  let from = { x: at(points, 0).x, y: -2 };
  return points.flatMap((to) => {
    const [start, steps] = [from, vec.distance(from, to)];
    from = to;
    return range(steps).map((step) =>
      vec.add(start, vec.scale(vec.normalize(vec.subtract(to, start)), step + 1)),
    );
  });
}

const BEACHES = PLANS.map(({ routes: corners, creeks }) =>
  once((): Beach => {
    const routes = corners.map(routeOf);
    const plots = range(COLUMNS * ROWS).filter((cell) => {
      const gap = Math.min(...routes.flat().map((step) => vec.distance(step, centreOfCell(cell))));
      return gap > 0.5 && gap < 1.5 && (cell * 7 + corners.length) % 11 > 0;
    });
    return { routes, plots, isWet: (cell) => [0, 1, ...creeks].includes(centreOfCell(cell).y) };
  }),
);

export const beachOf = (level: number): Beach => at(BEACHES, level - 1)();

export function pointAlong(route: readonly Vec[], cells: number): Vec {
  const step = Math.max(0, Math.min(route.length - 2, Math.floor(cells)));
  return vec.mix(at(route, step), at(route, step + 1), Math.min(1, cells - step));
}
