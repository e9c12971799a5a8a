import { type Listing, LISTING_TITLES, listingPath } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Chips } from '../../ui/Chips';
import { LISTING_LOOKS } from './looks';
import { useDashboard } from './queries';

function shortTitle(listing: Listing): string {
  const title = LISTING_TITLES[listing];
  return listing === 'all-games' || listing === 'coin-games' ? title : title.replace(/ Games$/, '');
}

interface ListingLinksProps {
  listings: Listing[];
  label: string;
}

export function ListingLinks({ listings, label }: ListingLinksProps): ReactNode {
  const chips = listings.map((listing) => ({
    path: listingPath(listing),
    title: shortTitle(listing),
    ...LISTING_LOOKS[listing],
  }));
  return <Chips label={label} chips={chips} />;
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
  const counts = useDashboard().data?.listings ?? [];
  const listings = counts
    .filter(({ total }) => total > 0)
    .map(({ listing }) => listing)
    .sort((one, other) => LAST.indexOf(one) - LAST.indexOf(other));
  return <ListingLinks listings={listings} label="Categories" />;
}
