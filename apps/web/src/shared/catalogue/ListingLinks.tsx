import {
  FOR_TWO_TAG,
  type Listing,
  LISTING_TITLES,
  listingPath,
  PAGES,
  tagPath,
} from '@playloft/contracts';
import type { ReactNode } from 'react';
import { type Chip, Chips } from '../../ui/Chips';
import { LISTING_LOOKS, TAG_LOOKS } from './looks';
import { useDashboard } from './queries';

function shortTitle(listing: Listing): string {
  const title = LISTING_TITLES[listing];
  return listing === 'all-games' || listing === 'coin-games' ? title : title.replace(/ Games$/, '');
}

interface ListingLinksProps {
  listings: Listing[];
  label: string;
}

function chipOf(listing: Listing): Chip {
  return { path: listingPath(listing), title: shortTitle(listing), ...LISTING_LOOKS[listing] };
}

export function ListingLinks({ listings, label }: ListingLinksProps): ReactNode {
  return <Chips label={label} chips={listings.map(chipOf)} />;
}

/** Offered after the categories, which are what most visitors look for. */
const LAST: Listing[] = [
  'trending-games',
  'top-rated-games',
  'editors-picks-games',
  'Casino-games',
];

/** The ways into the catalogue. A listing is offered only while it has games. */
export function CatalogueLinks(): ReactNode {
  const { listings = [], tags = [] } = useDashboard().data ?? {};
  const chips = listings
    .filter(({ total }) => total > 0)
    .map(({ listing }) => listing)
    .sort((one, other) => LAST.indexOf(one) - LAST.indexOf(other))
    .map(chipOf);
  const forTwo = tags.find(({ slug }) => slug === FOR_TWO_TAG);
  if (forTwo)
    chips.splice(1, 0, { path: tagPath(forTwo.slug), title: forTwo.title, ...TAG_LOOKS.players });
  if (chips.length > 0) chips.splice(1, 0, { ...PAGES.together, ...TAG_LOOKS.players });
  if (tags.length > 0) chips.push({ path: PAGES.tags.path, title: 'Tags', ...TAG_LOOKS.subject });
  return <Chips label="Categories" chips={chips} />;
}
