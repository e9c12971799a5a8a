/** The defenders, in the order in which they join. Lengths are in cells, and times in seconds. */
export interface Attack {
  /** A `shot` flies up the lane, a `lob` goes over shields, and a `seek` finds any lane. */
  how: 'shot' | 'lob' | 'bite' | 'aura' | 'seek';
  damage: number;
  every: number;
  range?: number;
  /** How many lanes to each side it also covers. */
  spread?: number;
  pierces?: true;
  chills?: true;
  reachesAir?: true;
  push?: number;
}

/** Used once: at once, or when a raider touches one that is `armed` after that many seconds. */
export interface Blast {
  damage: number;
  lanes: number;
  cells: number;
  armed?: number;
  stun?: number;
}

export interface Animal {
  price: number;
  /** Until another can be called. */
  rest: number;
  health: number;
  attack?: Attack;
  blast?: Blast;
  /** Eggs every 14 seconds, health a second for its neighbours, and damage a second to what bites it. */
  lays?: number;
  heals?: number;
  thorns?: number;
}

const animal = (price: number, rest: number, more: Partial<Animal>): Animal => ({
  price,
  rest,
  health: 120,
  ...more,
});

export const ANIMALS = {
  hen: animal(50, 5, { lays: 20 }),
  duck: animal(100, 5, { attack: { how: 'shot', damage: 20, every: 1.3 } }),
  sheep: animal(50, 16, { health: 1100 }),
  rooster: animal(125, 28, { blast: { damage: 600, lanes: 1, cells: 1.5 } }),
  pig: animal(150, 6, { attack: { how: 'lob', damage: 28, every: 1.8, chills: true } }),
  owl: animal(125, 5, { attack: { how: 'shot', damage: 24, every: 1.3, reachesAir: true } }),
  hedgehog: animal(25, 18, { blast: { damage: 700, lanes: 0, cells: 0.8, armed: 7 } }),
  dog: animal(125, 8, { health: 450, attack: { how: 'bite', damage: 34, every: 0.7, range: 1.4 } }),
  llama: animal(200, 7, { attack: { how: 'shot', damage: 27, every: 1.3, pierces: true } }),
  chick: animal(25, 4, { health: 60, attack: { how: 'shot', damage: 13, every: 1.3, range: 3 } }),
  goose: animal(150, 8, {
    attack: {
      how: 'bite',
      damage: 30,
      every: 2.6,
      range: 3,
      pierces: true,
      push: 0.3,
      reachesAir: true,
    },
  }),
  goat: animal(125, 28, { blast: { damage: 650, lanes: 0, cells: 9 } }),
  skunk: animal(175, 9, {
    health: 250,
    attack: { how: 'aura', damage: 18, every: 0.9, range: 1.6, spread: 1, reachesAir: true },
  }),
  cow: animal(100, 14, { health: 700, heals: 16 }),
  turkey: animal(275, 8, { attack: { how: 'shot', damage: 22, every: 1.3, spread: 1 } }),
  frog: animal(150, 10, {
    attack: { how: 'bite', damage: 750, every: 17, range: 2, reachesAir: true },
  }),
  pheasant: animal(110, 10, { lays: 45 }),
  woodpecker: animal(225, 7, { attack: { how: 'shot', damage: 15, every: 0.33 } }),
  peacock: animal(75, 30, { blast: { damage: 40, lanes: 4, cells: 9, stun: 7 } }),
  bull: animal(150, 18, { health: 1500, thorns: 36 }),
  bees: animal(250, 9, { attack: { how: 'seek', damage: 26, every: 0.65, reachesAir: true } }),
};

export type AnimalId = keyof typeof ANIMALS;
export const ANIMAL_IDS = Object.keys(ANIMALS) as [AnimalId, ...AnimalId[]];

/** Two on the first day, and one more on each day after. */
export const knownOn = (level: number): AnimalId[] => ANIMAL_IDS.slice(0, level + 1);
