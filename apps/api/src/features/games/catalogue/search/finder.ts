/** Ranks the catalogue for a query: as typed, then with slips put right, then by what comes nearest. */
import { inTurns } from '../edition';
import { placeIn, rank, type Ranking, rarity, weightIn } from '../scores';
import { wordsOf } from '../tags/words';
import { createNames } from './names';
import { type Part, read, type Reading, type Slips } from './reading';
import { FILLERS, GAME_WORDS, wholeKeyOf } from './terms';
import { createWordIndex, type Entry } from './word-index';

interface Found extends Ranking {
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

function holdersOf(part: Part): number {
  return Math.max(1, ...part.map(({ games }) => games.length));
}

/**
 * Adds up each game's best answer to each part. With `needsAll`, a game that misses one has 0.
 * The rarest part goes first, so that most games are out before the common ones are read.
 */
function scoreParts(parts: Part[], size: number, needsAll: boolean): Uint16Array {
  const scores = new Uint16Array(size);
  if (needsAll && parts.some((part) => part.length === 0)) return scores;
  /** For each game, the turn of the last part that it answered, and its best answer to that. */
  const [answered, best] = [new Uint8Array(size), new Uint8Array(size)];

  const rarestFirst = parts.toSorted((one, other) => holdersOf(one) - holdersOf(other));
  for (const [earlierParts, part] of rarestFirst.entries()) {
    const turn = earlierParts + 1;
    const worth = needsAll ? 1 : rarity(holdersOf(part), size);
    let isAnswered = false;
    for (const { games, trust, least } of part) {
      for (const entry of games) {
        const place = placeIn(entry);
        const lastTurn = answered[place] ?? 0;
        if ((needsAll && lastTurn < earlierParts) || weightIn(entry) < least) continue;
        const score = Math.ceil(weightIn(entry) * trust * worth);
        const gain = score - (lastTurn === turn ? (best[place] ?? 0) : 0);
        if (gain <= 0) continue;
        scores[place] = (scores[place] ?? 0) + gain;
        best[place] = score;
        answered[place] = turn;
        isAnswered = true;
      }
    }
    if (needsAll && !isAnswered) return scores.fill(0);
  }

  if (needsAll && parts.length > 1) {
    for (let place = 0; place < size; place++) {
      if (answered[place] !== parts.length) scores[place] = 0;
    }
  }
  return scores;
}

/** "car gam" is on its way to "car games". */
function withoutUnfinishedFiller(words: string[]): string[] | undefined {
  const last = words.at(-1) ?? '';
  if (FILLERS.has(last)) return undefined;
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

    const slips: Slips = new Map();
    const corrected = attempt('corrected', read(index, typed, 'slip', slips));
    if (found.total > 0) {
      const isBetter = corrected.total >= found.total * (isSpeltRight ? FAR_MORE : 1);
      return isBetter ? { ...corrected, match: 'typed' } : found;
    }
    return corrected.total > 0 ? corrected : attempt('nearest', read(index, typed, 'near', slips));
  };
}
