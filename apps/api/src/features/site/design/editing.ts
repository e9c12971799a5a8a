/** Writing fields of the design, with what must hold between them and the rest of the site. */
import { type Design, listingPath } from '@playloft/contracts';
import type { Transaction } from '../../../platform/database/client';
import { readDesign, writeDesign } from '../../../platform/design/stored';
import { refusal } from '../../../platform/failure';
import { lockCatalogue } from '../../games/catalogue/edition';
import { checkSlugIsFree } from '../../games/catalogue/slugs';
import { type Patch, patchBetween } from '../../people/staff/changes';
import { checkIsNotRedirected } from '../publishing/articles';

export function repeatIn(names: string[]): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => seen.size === seen.add(name).size);
}

async function checkListings(
  tx: Transaction,
  before: Design,
  listings: Design['own_listings'],
): Promise<void> {
  const twice = repeatIn(listings.map(({ slug }) => slug));
  const first = listings.find(({ slug }) => slug === twice);
  if (first) throw refusal(`The slug "${twice}" is taken by the ${first.kind} "${first.title}"`);
  for (const { slug } of listings) {
    if (before.own_listings.some((old) => old.slug === slug)) continue;
    await checkSlugIsFree(tx, slug);
    await checkIsNotRedirected(tx, listingPath(slug));
  }
}

/** Undefined if these are the values that the fields have already. */
export async function editDesign(
  tx: Transaction,
  fields: Partial<Design>,
): Promise<Patch<'design'> | undefined> {
  const before = await readDesign(tx);
  const patch = patchBetween('design' as const, before, fields);
  const changed: Partial<Design> = patch?.after ?? {};
  const barsGames = 'allows_casino' in changed || 'allows_outside_games' in changed;
  if (barsGames || changed.own_listings) await lockCatalogue(tx);
  if (changed.own_listings) await checkListings(tx, before, changed.own_listings);
  await writeDesign(tx, changed);
  // The catalogue in memory holds the site's own listings too, and its search her translations.
  if (changed.own_listings || changed.translations)
    await tx.$executeRaw`UPDATE catalogue_edition SET stamp = gen_random_uuid()`;
  if (barsGames) {
    // The write has the trigger judge these games again.
    await tx.$executeRaw`
      UPDATE games SET source = source WHERE 'Casino' = ANY (categories) OR source IN ('embed', 'feed')`;
  }
  return patch;
}
