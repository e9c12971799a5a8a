import { at, vec, type Vec } from '@playloft/engine/rules';
import { placeOf, SIDE } from './field';
import { t } from './messages';

type Ground = 'soil' | 'water' | 'wood' | 'mud' | 'ice';
/** It is given a place as measured from the middle, and made positive, so every farm is symmetrical. */
type Plan = (place: Vec) => Ground;

export interface Level {
  name: string;
  plan: Plan;
  /** The share of the farm that wins, in hundredths. */
  goal: number;
  rivals: number;
  sacks?: number;
  crows?: number;
  rabbits?: number;
}

const near = (place: Vec, x: number, y: number, radius: number): boolean =>
  vec.distance(place, { x, y }) <= radius;
const paddock: Plan = ({ x, y }) => (x > 13 || y > 13 || x + y > 23 ? 'wood' : 'soil');
const meadow: Plan = (place) => (near(place, 0, 0, 15.6) ? 'soil' : 'wood');
const square: Plan = ({ x, y }) => (x > 15 || y > 15 ? 'wood' : 'soil');
const millPond: Plan = (place) => (near(place, 0, 0, 3.8) ? 'water' : meadow(place));
const orchard: Plan = (place) => (place.x % 8 === 4 && place.y % 8 === 4 ? 'wood' : square(place));
const ponds: Plan = (place) => (near(place, 7, 7, 2.3) ? 'water' : square(place));
const marsh: Plan = (place) =>
  near(place, 0, 0, 4.5) || near(place, 9, 9, 3.2) ? 'mud' : square(place);
const crossroads: Plan = (place) => (place.x > 7 && place.y > 7 ? 'wood' : square(place));
const river: Plan = (place) => {
  const isFord = place.x < 3 || (place.x > 7 && place.x < 13);
  return place.y > 1 || place.x > 15 ? square(place) : isFord ? 'mud' : 'water';
};

/** Its water can be driven over, and fast. */
function frozen(plan: Plan): Plan {
  return (place) => (plan(place) === 'water' ? 'ice' : plan(place));
}

export const LEVELS: readonly Level[] = [
  { name: t('The Paddock'), plan: paddock, goal: 40, rivals: 1 },
  { name: t('Neighbours'), plan: paddock, goal: 40, rivals: 2 },
  { name: t('Seed Sacks'), plan: meadow, goal: 42, rivals: 2, sacks: 3 },
  { name: t('The Mill Pond'), plan: millPond, goal: 40, rivals: 3, sacks: 2 },
  { name: t('Apple Orchard'), plan: orchard, goal: 40, rivals: 3, sacks: 2 },
  { name: t('Old Crow'), plan: meadow, goal: 44, rivals: 2, sacks: 2, crows: 1 },
  { name: t('Four Ponds'), plan: ponds, goal: 42, rivals: 4, sacks: 3 },
  { name: t('Crossroads'), plan: crossroads, goal: 46, rivals: 3, sacks: 2, crows: 1 },
  { name: t('Muddy Boots'), plan: marsh, goal: 44, rivals: 3, sacks: 2 },
  { name: t('The Ford'), plan: river, goal: 48, rivals: 3, sacks: 3 },
  { name: t('Rabbit Season'), plan: meadow, goal: 48, rivals: 3, sacks: 2, rabbits: 2 },
  { name: t('Rookery'), plan: orchard, goal: 46, rivals: 2, sacks: 3, crows: 3 },
  { name: t('Duck Island'), plan: millPond, goal: 50, rivals: 4, sacks: 2, rabbits: 2 },
  { name: t('Boundary Dispute'), plan: paddock, goal: 56, rivals: 4 },
  { name: t('The Fens'), plan: marsh, goal: 48, rivals: 4, sacks: 3, crows: 2 },
  { name: t('First Frost'), plan: frozen(ponds), goal: 52, rivals: 4, sacks: 3, rabbits: 3 },
  { name: t('Hungry Birds'), plan: crossroads, goal: 54, rivals: 3, sacks: 2, crows: 3 },
  { name: t('High Water'), plan: frozen(river), goal: 54, rivals: 4, sacks: 3, crows: 2 },
  {
    name: t('The Long Winter'),
    plan: orchard,
    goal: 55,
    rivals: 4,
    sacks: 2,
    crows: 2,
    rabbits: 3,
  },
  { name: t('County Show'), plan: square, goal: 62, rivals: 4, sacks: 3, crows: 2, rabbits: 2 },
];

export const TIME_LIMIT_TICKS = 180 * 60;

export function levelAt(level: number): Level {
  return at(LEVELS, level - 1);
}

export function groundAt(level: number, cell: number): Ground {
  const { x, y } = placeOf(cell);
  const middle = (SIDE - 1) / 2;
  return levelAt(level).plan({ x: Math.abs(x - middle), y: Math.abs(y - middle) });
}
