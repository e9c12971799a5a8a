/** Who lives on the mountain. Each goes round its list of intents. */
export interface Intent {
  hit?: number;
  times?: number;
  block?: number;
  might?: number;
  heal?: number;
  /** Turns for which she deals less, and takes more. */
  weak?: number;
  daze?: number;
}

const beast = (health: number, ...intents: Intent[]): { health: number; intents: Intent[] } => ({
  health,
  intents,
});

export const BEASTS = {
  beetle: beast(20, { hit: 6 }, { hit: 4, block: 5 }),
  shroom: beast(17, { hit: 3, weak: 2 }, { hit: 7 }, { might: 2 }),
  stump: beast(42, { hit: 11 }, { block: 7, might: 2 }, { hit: 7, block: 4 }),
  badger: beast(74, { might: 2, block: 6 }, { hit: 6, times: 2 }, { hit: 13, daze: 2 }),
  oak: beast(
    135,
    { hit: 12 },
    { block: 14, might: 2 },
    { hit: 5, times: 3 },
    { weak: 2, heal: 8 },
    { hit: 19 },
  ),
  pebble: beast(27, { hit: 7, block: 5 }, { hit: 9 }),
  chough: beast(30, { hit: 3, times: 3 }, { daze: 2, block: 5 }, { hit: 10 }),
  ibex: beast(72, { might: 2, block: 9 }, { hit: 18 }, { hit: 10, weak: 2 }),
  eagle: beast(118, { hit: 5, times: 3 }, { block: 16, daze: 2 }, { hit: 19 }, { might: 3 }),
  golem: beast(
    220,
    { block: 20, might: 2 },
    { hit: 22 },
    { hit: 9, times: 2, weak: 2 },
    { hit: 12, block: 12 },
  ),
  flurry: beast(36, { hit: 6, weak: 1 }, { hit: 4, times: 3 }),
  snowman: beast(52, { hit: 13 }, { heal: 9, block: 9 }, { hit: 8, daze: 2 }),
  wolf: beast(104, { might: 3, daze: 2 }, { hit: 8, times: 2 }, { hit: 19 }),
  storm: beast(165, { hit: 4, times: 5 }, { weak: 2, block: 18 }, { hit: 26 }, { might: 2 }),
  yeti: beast(
    330,
    { hit: 18 },
    { might: 3, block: 20 },
    { hit: 7, times: 3 },
    { daze: 2, weak: 2 },
    { hit: 27 },
  ),
};

export type BeastId = keyof typeof BEASTS;

interface Slope {
  /** Met on its first three ledges, and later. */
  early: readonly BeastId[][];
  late: readonly BeastId[][];
  elite: readonly BeastId[][];
  boss: BeastId;
}

export const SLOPES: readonly Slope[] = [
  {
    early: [['beetle'], ['shroom', 'shroom'], ['stump']],
    late: [
      ['beetle', 'shroom', 'beetle'],
      ['stump', 'shroom'],
      ['stump', 'beetle'],
    ],
    elite: [['badger'], ['stump', 'stump']],
    boss: 'oak',
  },
  {
    early: [['pebble', 'pebble'], ['ibex'], ['chough', 'pebble']],
    late: [
      ['ibex', 'pebble'],
      ['chough', 'chough', 'shroom'],
      ['pebble', 'pebble', 'chough'],
    ],
    elite: [['eagle'], ['badger', 'ibex']],
    boss: 'golem',
  },
  {
    early: [['flurry', 'flurry'], ['wolf'], ['snowman', 'flurry']],
    late: [
      ['wolf', 'flurry'],
      ['snowman', 'snowman'],
      ['flurry', 'snowman', 'flurry'],
    ],
    elite: [['storm'], ['eagle', 'snowman']],
    boss: 'yeti',
  },
];
