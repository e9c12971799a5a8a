/**
 * Scores for a whole catalogue, in flat arrays by each game's place. A pass over 40,000 of them
 * takes some microseconds, where an object for each match would take milliseconds.
 */

/** Places in rising order, each packed with its weight into one small integer. */
export type Postings = number[];

const MAX_WEIGHT = 255;
const WEIGHT_BITS = 8;
const MAX_SCORE = 4095;

/** A game is posted once under a key, with the first weight given. */
export function post(lists: Map<string, Postings>, key: string, place: number, weight = 0): void {
  const entry = (place << WEIGHT_BITS) | Math.min(weight, MAX_WEIGHT);
  const list = lists.get(key);
  if (!list) lists.set(key, [entry]);
  else if (placeIn(list.at(-1) ?? 0) !== place) list.push(entry);
}

export function placeIn(entry: number): number {
  return entry >> WEIGHT_BITS;
}

export function weightIn(entry: number): number {
  return entry & MAX_WEIGHT;
}

/** From 1 for what one game has, towards 0 for what all have. */
export function rarity(holders: number, games: number): number {
  return Math.log(1 + games / holders) / Math.log(1 + games);
}

export interface Ranking {
  /** How many games scored. */
  total: number;
  /** The places of the best, best first. Ties keep the operator's order. */
  places: number[];
}

/** Counts the games at each score, so that only those that are wanted need sorting. */
export function rank(scores: Uint16Array, shown: Uint8Array, wanted: number): Ranking {
  const counts = new Uint32Array(MAX_SCORE + 1);
  let total = 0;
  for (let place = 0; place < scores.length; place++) {
    const score = scores[place] ?? 0;
    if (score === 0 || shown[place] === 0) continue;
    const band = Math.min(score, MAX_SCORE);
    counts[band] = (counts[band] ?? 0) + 1;
    total += 1;
  }

  const taken = Math.min(wanted, total);
  let lowest = MAX_SCORE;
  let ties = taken;
  while (ties > (counts[lowest] ?? 0)) ties -= counts[lowest--] ?? 0;

  const places: number[] = [];
  for (let place = 0; places.length < taken; place++) {
    const score = Math.min(scores[place] ?? 0, MAX_SCORE);
    if (score < lowest || shown[place] === 0) continue;
    if (score > lowest || ties-- > 0) places.push(place);
  }
  places.sort((one, other) => (scores[other] ?? 0) - (scores[one] ?? 0));
  return { total, places };
}
