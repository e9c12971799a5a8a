/** Keepsakes. Each does something at the start of a fight, of every turn, or at some other moment. */
import type { Effects } from './cards';

export interface Relic {
  opening?: Effects;
  eachTurn?: Effects;
  eachTie?: Effects;
  /** When she has played all three colours in a turn. */
  rainbow?: Effects;
  eachWin?: Effects;
}

export const RELICS = {
  flask: { eachWin: { heal: 5 } },
  bell: { opening: { might: 1 } },
  mittens: { opening: { grit: 1 } },
  helmet: { opening: { block: 12 } },
  compass: { opening: { draw: 2, energy: 1 } },
  pinecone: { opening: { spikes: 3 } },
  globe: { opening: { blizzard: 5 } },
  horn: { opening: { daze: 2, weak: 2 } },
  blanket: { eachTurn: { block: 3 } },
  lantern: { eachTurn: { draw: 1 } },
  slingshot: { eachTurn: { all: 3 } },
  crystal: { eachTurn: { blizzard: 1 } },
  carabiner: { eachTie: { block: 2 } },
  piton: { eachTie: { hit: 2 } },
  icecube: { eachTie: { frost: 1 } },
  prism: { rainbow: { energy: 1, draw: 1 } },
  flag: { rainbow: { might: 1 } },
  edelweiss: { rainbow: { block: 7 } },
} satisfies Record<string, Relic>;

export type RelicId = keyof typeof RELICS;
export const RELIC_IDS = Object.keys(RELICS) as RelicId[];
