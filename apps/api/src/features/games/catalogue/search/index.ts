/** The search of the listed games. Its index is built again after each change. */
import type { Services } from '../../../../services';
import { BATCH, perEdition, readAll } from '../edition';
import { ownCategoriesAmong } from '../own-categories';
import { type Snapshot, snapshotOf } from '../snapshot';
import { createFinder, type Finder } from './finder';
import { DESCRIPTION_READ } from './word-index';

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

async function load({ db, arcade }: Services): Promise<Search> {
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
  return { size: snapshot.size, snapshot, find: await createFinder(entries) };
}

const searches = perEdition<Search>();

export function searchOf(services: Services): Promise<Search> {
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
