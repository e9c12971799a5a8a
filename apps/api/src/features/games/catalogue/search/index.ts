/** The search of the listed games. Its index is built again after each change. */
import { readDesign } from '../../../../platform/design/stored';
import { wordsIn } from '../../../../platform/words/languages';
import type { Services } from '../../../../services';
import { BATCH, inTurns, perEdition, readAll } from '../edition';
import { ownCategoriesAmong } from '../own-categories';
import { type Snapshot, snapshotOf } from '../snapshot';
import { createFinder, type Finder } from './finder';
import { localReading } from './local';
import { DESCRIPTION_READ, type Entry } from './word-index';

export { searchKeyOf } from './names';

export interface Search {
  size: number;
  /** The catalogue whose places `find` gives. */
  snapshot: Snapshot;
  find: Finder;
}

interface Text {
  id: number;
  otherNames: string[] | null;
  description: string | null;
}

async function finderIn(services: Services, tag: string, entries: Entry[]): Promise<Finder> {
  // This process's copy of the design may not yet have the translation that renewed the catalogue.
  const local = localReading(await wordsIn(services, tag, await readDesign(services.db)), tag);
  const localEntries: Entry[] = [];
  await inTurns(entries, (entry) => localEntries.push(local.entry(entry)));
  const find = await createFinder(localEntries);
  return (query, shown, wanted) => find(local.query(query), shown, wanted);
}

async function load(services: Services): Promise<Search> {
  const {
    db,
    arcade,
    words: { tag },
  } = services;
  const snapshot = await snapshotOf(db, 'everyone');
  const rows = await readAll(
    (afterId) => db.$queryRaw<Text[]>`
      SELECT id, other_names AS "otherNames", left(description, ${DESCRIPTION_READ}::int) AS description
      FROM games WHERE id > ${afterId} AND NOT hidden ORDER BY id LIMIT ${BATCH}`,
  );
  const texts = new Map(rows.map((row) => [row.id, row]));
  const builtIn = new Map(arcade.metas.map(({ slug, description }) => [slug, description]));
  const entries = snapshot.cards.map((card) => ({
    ...card,
    otherNames: [
      ...(texts.get(card.id)?.otherNames ?? []),
      ...ownCategoriesAmong({ own_listings: snapshot.ownListings }, card.categories).map(
        ({ title }) => title,
      ),
    ],
    description: texts.get(card.id)?.description ?? builtIn.get(card.slug) ?? '',
  }));
  const find = await (tag ? finderIn(services, tag, entries) : createFinder(entries));
  return { size: snapshot.size, snapshot, find };
}

/** Each language's index is built when it is first searched. */
const byLanguage = new Map<string | undefined, ReturnType<typeof perEdition<Search>>>();

export function searchOf(services: Services): Promise<Search> {
  const searches = byLanguage.get(services.words.tag) ?? perEdition<Search>();
  byLanguage.set(services.words.tag, searches);
  return searches(services.db, () => load(services), 'nobody');
}

/** After a start or an import, so that no player waits while a large catalogue is indexed. */
export async function prepareSearch(services: Services): Promise<void> {
  try {
    if ((await services.db.game.count()) > BATCH) await searchOf(services);
  } catch {
    // The first search will try again, and report what is wrong.
  }
}
