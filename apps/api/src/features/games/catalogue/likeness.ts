/** "More like this": the games that share most with one, where what is rare counts for most. */
import type { ShelvedCard } from './games';
import { placeIn, post, type Postings, rank, rarity } from './scores';
import { formOf, wordsOf } from './tags/words';

const WEIGHTS = {
  subject: 200,
  category: 140,
  nameWord: 60,
  players: 60,
  controls: 30,
  length: 20,
};
const MIN_NAME_WORD = 4;

export interface Likeness {
  /** In the order of their places. */
  add(card: ShelvedCard): void;
  /** The places of the most alike. Where too few are, the operator's order fills the row. */
  placesLike(card: ShelvedCard, offered: Uint8Array, wanted: number): number[];
}

function traitsOf({ tags, categories, name }: ShelvedCard): Map<string, number> {
  const nameWords = wordsOf(name).filter((word) => word.length >= MIN_NAME_WORD);
  return new Map([
    ...nameWords.map((word) => [formOf(word), WEIGHTS.nameWord] as const),
    ...categories.map((category) => [category, WEIGHTS.category] as const),
    ...tags.map(({ key, group }) => [key, WEIGHTS[group]] as const),
  ]);
}

export function createLikeness(games: number): Likeness {
  const holders = new Map<string, Postings>();
  return {
    add(card) {
      for (const trait of traitsOf(card).keys()) post(holders, trait, card.place);
    },

    placesLike(card, offered, wanted) {
      const scores = new Uint16Array(games).fill(1);
      for (const [trait, weight] of traitsOf(card)) {
        const holding = holders.get(trait) ?? [];
        const worth = Math.round(weight * rarity(holding.length, games));
        for (const entry of holding) scores[placeIn(entry)] = (scores[placeIn(entry)] ?? 0) + worth;
      }
      scores[card.place] = 0;
      return rank(scores, offered, wanted).places;
    },
  };
}
