/** Ranks the catalogue for a query: as typed, then with slips put right, then by what comes nearest. */
import { inTurns } from '../edition';
import { placeIn, rank, type Ranking, rarity, weightIn } from '../scores';
import { wordsOf } from '../tags/words';
import { createNames } from './names';
import { type Part, read, type Reading } from './reading';
import { FILLERS, GAME_WORDS, wholeKeyOf } from './terms';
import { createWordIndex, type Entry } from './word-index';

export interface Found extends Ranking {
  /** `nearest` means that no game answers every word. */
  match: 'typed' | 'corrected' | 'nearest';
  /** The query as it was understood. */
  words: string[];
}

/** `shown` has 1 at the place of each game that may be found. */
export type Finder = (query: string, shown: Uint8Array, wanted: number) => Found;

const MAX_QUERY_WORDS = 10;
/** For a name that only holds the query inside a word: above a mention in a description. */
const HOLDS_QUERY = 30;
/** A slip may be in some game's text too. It is still a slip where its correction finds far more. */
const FEW = 3;
const FAR_MORE = 10;

/** Adds up each game's best answer to each part. With `needsAll`, a game that misses one has 0. */
function scoreParts(parts: Part[], size: number, needsAll: boolean): Uint16Array {
  const scores = new Uint16Array(size);
  if (needsAll && parts.some((part) => part.length === 0)) return scores;
  const best = new Uint8Array(size);

  for (const [order, part] of parts.entries()) {
    best.fill(0);
    const holders = Math.max(1, ...part.map(({ games }) => games.length));
    const worth = needsAll ? 1 : rarity(holders, size);
    for (const { games, trust, least } of part) {
      for (const entry of games) {
        const weight = weightIn(entry);
        if (weight < least) continue;
        const [place, score] = [placeIn(entry), Math.ceil(weight * trust * worth)];
        if (score > (best[place] ?? 0)) best[place] = score;
      }
    }
    for (let place = 0; place < size; place++) {
      const earlier = scores[place] ?? 0;
      const score = best[place] ?? 0;
      const isOut = needsAll && (score === 0 || (order > 0 && earlier === 0));
      scores[place] = isOut ? 0 : earlier + score;
    }
  }
  return scores;
}

/** "car gam" is on its way to "car games". */
function withoutUnfinishedFiller(words: string[]): string[] | undefined {
  const last = words.at(-1) ?? '';
  const isUnfinished = words.length > 1 && [...FILLERS].some((word) => word.startsWith(last));
  return isUnfinished ? [...words.slice(0, -1), 'games'] : undefined;
}

export async function createFinder(entries: Entry[]): Promise<Finder> {
  const size = entries.length;
  const index = createWordIndex();
  const names = createNames();
  await inTurns(entries, (entry) => {
    index.add(entry);
    names.add(entry.searchKey);
  });

  function scoresFor({ parts, words }: Reading, needsAll: boolean): Uint16Array {
    const isAnyGame =
      words.every((word) => FILLERS.has(word)) && words.some((word) => GAME_WORDS.has(word));
    const scores = isAnyGame ? new Uint16Array(size).fill(1) : scoreParts(parts, size, needsAll);
    const wholeKey = wholeKeyOf(words);
    for (const entry of (wholeKey && index.wholeNames.get(wholeKey)) || []) {
      scores[placeIn(entry)] = (scores[placeIn(entry)] ?? 0) + weightIn(entry);
    }
    return scores;
  }

  function isWordOrBeginning(word: string): boolean {
    return FILLERS.has(word) || index.has(word) || index.spellings.beginningWith(word).length > 0;
  }

  return (query, shown, wanted) => {
    const typed = wordsOf(query).slice(0, MAX_QUERY_WORDS);
    function attempt(match: Found['match'], reading: Reading): Found {
      const scores = scoresFor(reading, match !== 'nearest');
      names.scoreHolders(query, scores, HOLDS_QUERY);
      const { places, total } = rank(scores, shown, wanted);
      const first = match === 'corrected' ? places[0] : undefined;
      return { places, total, match, words: first === undefined ? typed : reading.wordsFor(first) };
    }

    let found = attempt('typed', read(index, typed, 'typed'));
    const shorter = found.total === 0 && withoutUnfinishedFiller(typed);
    if (shorter) found = attempt('typed', read(index, shorter, 'typed'));
    const isSpeltRight = typed.every(isWordOrBeginning);
    if (found.total >= FEW && isSpeltRight) return found;

    const corrected = attempt('corrected', read(index, typed, 'slip'));
    if (found.total > 0) {
      const isBetter = corrected.total >= found.total * (isSpeltRight ? FAR_MORE : 1);
      return isBetter ? { ...corrected, match: 'typed' } : found;
    }
    return corrected.total > 0 ? corrected : attempt('nearest', read(index, typed, 'near'));
  };
}
