/** Who and what is in the dungeon. */
import { isInSight } from './map';
import { owns, POWERS, type Relic } from './relics';

export const BESTIARY = {
  rat: { health: 3, attack: 1, glory: 1, floors: [1, 3] },
  bat: { health: 3, attack: 2, glory: 2, floors: [1, 5] },
  slime: { health: 9, attack: 3, glory: 2, floors: [2, 7] },
  goblin: { health: 12, attack: 4, glory: 3, floors: [3, 9] },
  archer: { health: 11, attack: 5, glory: 4, floors: [4, 10] },
  ghost: { health: 19, attack: 7, glory: 5, floors: [6, 10] },
  ogre: { health: 28, attack: 14, glory: 8, floors: [7, 10] },
  dragon: { health: 150, attack: 15, glory: 50, floors: [0, 0] },
  ratKing: { health: 42, attack: 5, glory: 10, floors: [0, 0] },
  lich: { health: 85, attack: 12, glory: 20, floors: [0, 0] },
  golem: { health: 150, attack: 22, glory: 30, floors: [0, 0] },
};
export type Species = keyof typeof BESTIARY;

/** By floor, in the quest of the four thrones. Each seals the stairs. */
export const BOSSES: Partial<Record<number, Species>> = { 3: 'ratKing', 6: 'lich', 9: 'golem' };

export type Calling = 'knight' | 'ranger' | 'mage';
export type Options = { quest: 'hoard' | 'thrones'; hero: Calling };

/** Health and attack are on top of the knight's. `reach` is in squares, along a line. */
const CALLINGS: Record<Calling, { health: number; attack: number; reach: number }> = {
  knight: { health: 0, attack: 0, reach: 1 },
  ranger: { health: -5, attack: -1, reach: 3 },
  mage: { health: -3, attack: 0, reach: 1 },
};

export const callingOf = (calling: Calling = 'knight'): (typeof CALLINGS)[Calling] =>
  CALLINGS[calling];

export const CARRIED = ['potion', 'fire', 'frost'] as const;
export type Carried = (typeof CARRIED)[number];
export type Item = Carried | 'gold' | 'sword' | 'shield' | Relic;

export interface Monster {
  id: number;
  species: Species;
  square: number;
  health: number;
  awake: boolean;
  frozenTurns: number;
  /** It acts every other turn, or has just shot or struck and must recover. */
  resting: boolean;
  /** The squares that it will strike on its next turn. */
  aim: number[];
  isCalled?: true;
}

export interface Floor {
  /** By square: 1 for floor and 0 for wall. */
  open: number[];
  /** By square: 1 once it has been seen. */
  known: number[];
  hero: number;
  /** The last floor has none. */
  stairs: number | null;
  monsters: Monster[];
  items: { item: Item; square: number }[];
}

export interface State extends Floor {
  calling?: Calling;
  /** These three are kept only in the quest of the four thrones: what she owns, what is yet to be dealt, and where a boss has sealed the stairs. */
  relics?: Relic[];
  undealt?: Relic[];
  seal?: number;
  depth: number;
  health: number;
  rank: number;
  glory: number;
  swords: number;
  shields: number;
  pack: Record<Carried, number>;
  gold: number;
  victories: number;
  turns: number;
  nextId: number;
}

export type Cue =
  | { kind: 'hurt'; from: number; square: number; damage: number; felled: boolean }
  | { kind: 'found' | 'used'; item: Item }
  | { kind: 'blast'; squares: number[]; by: Species }
  | { kind: 'unsealed' | 'revived' }
  | { kind: 'stepped' | 'descended' | 'promoted' };

export const LAST_DEPTH = 10;

export function mostHealthOf(state: State): number {
  return (
    17 +
    3 * state.rank +
    callingOf(state.calling).health +
    (owns(state, 'amulet') ? POWERS.amulet : 0)
  );
}

export function attackOf(state: State): number {
  const fury = owns(state, 'horn') && 2 * state.health <= mostHealthOf(state) ? POWERS.horn : 0;
  return 3 + state.swords + Math.floor(state.rank / 3) + callingOf(state.calling).attack + fury;
}
export const gloryForNextRank = ({ rank }: State): number => 2 * rank * (rank + 2);
export const monsterAt = ({ monsters }: Floor, square: number): Monster | undefined =>
  monsters.find((monster) => monster.square === square);

export function monstersInSight({ monsters, open, hero }: Floor): Monster[] {
  return monsters.filter(({ square }) => isInSight(open, hero, square));
}

export function monsterOf(id: number, species: Species, square: number): Monster {
  return {
    id,
    species,
    square,
    health: BESTIARY[species].health,
    awake: false,
    frozenTurns: 0,
    resting: false,
    aim: [],
  };
}
