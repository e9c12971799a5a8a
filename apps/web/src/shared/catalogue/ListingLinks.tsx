import {
  findListing,
  FOR_TWO_TAG,
  lastSegment,
  LISTING_TITLES,
  listingPath,
  PAGES,
  SHORT_TITLES,
  type SiteSettings,
  tagPath,
} from '@playloft/contracts';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { type Chip, Chips } from '../../ui/Chips';
import { useSettings } from '../page/settings';
import { LISTING_LOOKS, TAG_LOOKS } from './looks';
import { useDashboard } from './queries';

/** A built-in listing or one of the site's own, by its name in any case. */
export function listingOf(
  { own_listings }: SiteSettings,
  name: string,
): (Chip & { slug: string }) | undefined {
  const builtIn = findListing(name);
  const found = builtIn
    ? { slug: builtIn, title: LISTING_TITLES[builtIn], look: builtIn }
    : own_listings.find(({ slug }) => slug === name.toLowerCase());
  return found && { ...found, ...LISTING_LOOKS[found.look], path: listingPath(found.slug) };
}

function chipsOf(site: SiteSettings, listings: string[]): Chip[] {
  return listings.flatMap((name) => {
    const chip = listingOf(site, name);
    const builtIn = findListing(name);
    return chip && builtIn ? { ...chip, title: SHORT_TITLES[builtIn] } : (chip ?? []);
  });
}

export function ListingLinks({
  listings,
  label,
}: {
  listings: string[];
  label: string;
}): ReactNode {
  return <Chips label={label} chips={chipsOf(useSettings(), listings)} />;
}

/** Offered after the categories, which are what most visitors look for. */
const LAST = ['trending-games', 'top-rated-games', 'editors-picks-games', 'Casino-games'];

/** The main menu: the operator's links, and the ways into the catalogue that have games. */
export function CatalogueLinks(): ReactNode {
  const site = useSettings();
  const { listings = [], tags = [] } = useDashboard().data ?? {};
  const offered = listings.filter(({ total }) => total > 0).map(({ listing }) => listing);
  const usual = chipsOf(
    site,
    offered.sort((one, other) => LAST.indexOf(one) - LAST.indexOf(other)),
  );
  const forTwo = tags.find(({ slug }) => slug === FOR_TWO_TAG);
  if (forTwo)
    usual.splice(1, 0, { path: tagPath(forTwo.slug), title: forTwo.title, ...TAG_LOOKS.players });
  if (usual.length > 0) usual.splice(1, 0, { ...PAGES.together, ...TAG_LOOKS.players });
  if (tags.length > 0)
    usual.push({ path: PAGES.tags.path, title: t('Tags'), ...TAG_LOOKS.subject });

  const own = site.main_menu.map(({ title, link }) => ({
    ...(listingOf(site, lastSegment(link)) ?? LISTING_LOOKS['adventure-games']),
    title,
    path: link,
  }));
  if (!site.lists_categories)
    return own.length > 0 && <Chips label={t('Categories')} chips={own} />;
  const others = usual.filter(({ path }) => own.every((chip) => chip.path !== path));
  return <Chips label={t('Categories')} chips={[...own, ...others]} />;
}
