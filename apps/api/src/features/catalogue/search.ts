import { distance } from 'fastest-levenshtein';
import type { Database, Game, Prisma } from '../../platform/database/client';
import { OPERATORS_ORDER } from './games';

const MIN_WORD_LENGTH = 3;
const MAX_QUERY_WORDS = 6;
/** Words that people add to a search and that tell no game from another. */
const FILLER_WORDS = ['game', 'games', 'free', 'online', 'play', 'the'];

function withoutCaseOrAccents(text: string): string {
  return text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
}

/** Spaces and hyphens are dropped too, so that "8ball" and "8-ball" both find "8 Ball". */
export function searchKeyOf(text: string): string {
  return withoutCaseOrAccents(text).replaceAll(/[\s-]/g, '');
}

export function nameContains(query: string): Prisma.GameWhereInput {
  // Prisma hands % and _ to LIKE as they are.
  const literal = (searchKeyOf(query) || query).replaceAll(/[\\%_]/g, '\\$&');
  return { searchKey: { contains: literal } };
}

function wordsOf(text: string): string[] {
  const words = withoutCaseOrAccents(text).split(/[^\p{L}\p{N}]+/u);
  return words.filter((word) => word.length >= MIN_WORD_LENGTH && !FILLER_WORDS.includes(word));
}

/** 1 for the word or its beginning, less for each slip, and 0 past two slips in five letters. */
function likeness(typed: string, word: string): number {
  const slips = Math.min(distance(typed, word), distance(typed, word.slice(0, typed.length)));
  const share = slips / typed.length;
  return share <= 0.4 ? 1 - share : 0;
}

function closeness(typedWords: string[], game: Pick<Game, 'name' | 'categories'>): number {
  const words = wordsOf([game.name, ...game.categories].join(' '));
  return typedWords.reduce(
    (total, typed) => total + Math.max(0, ...words.map((word) => likeness(typed, word))),
    0,
  );
}

/** For a query that no name holds: games with a near spelling in their name or their categories. */
export async function nearestGames(
  db: Database,
  where: Prisma.GameWhereInput,
  query: string,
  limit: number,
): Promise<Game[]> {
  const typedWords = wordsOf(query).slice(0, MAX_QUERY_WORDS);
  if (typedWords.length === 0) return [];
  const select = { id: true, name: true, categories: true };
  const candidates = await db.game.findMany({ where, select, orderBy: OPERATORS_ORDER });
  const ids = candidates
    .map((game) => ({ id: game.id, score: closeness(typedWords, game) }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .slice(0, limit)
    .map(({ id }) => id);
  const games = await db.game.findMany({ where: { id: { in: ids } } });
  return games.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}
