/** Which games the console's filters select. */
import type { GameFilter } from '@playloft/contracts';
import { type Database, given, literally, type Prisma } from '../../../platform/database/client';
import { searchKeyOf } from '../catalogue/search';
import { tagOf } from '../catalogue/tags/tags';

/** The same for every spelling of a tag. A word that is no tag stands for itself. */
export function tagKeyOf(word: string): string {
  return tagOf(word)?.key ?? word;
}

/** Each tag as it was written, with the games that have it. */
export function tagSpellings(db: Database): Promise<{ word: string; ids: number[] }[]> {
  return db.$queryRaw`
    SELECT word, array_agg(id) AS ids FROM games, unnest(tags) AS word WHERE installed GROUP BY word`;
}

async function spellingsOf(db: Database, tag: string): Promise<string[]> {
  const key = tagKeyOf(tag);
  return (await tagSpellings(db)).map(({ word }) => word).filter((word) => tagKeyOf(word) === key);
}

export async function gamesMatching(
  db: Database,
  { query, source, category, tag, hidden, feed_id, ids }: GameFilter,
): Promise<Prisma.GameWhereInput> {
  return {
    installed: true,
    searchKey: { contains: literally(searchKeyOf(query)) },
    ...given({ source, hidden, feedId: feed_id, id: ids && { in: ids } }),
    ...(category && { categories: { has: category } }),
    ...(tag && { tags: { hasSome: await spellingsOf(db, tag) } }),
  };
}
