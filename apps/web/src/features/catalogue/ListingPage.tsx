import { type Listing, LISTING_TITLES } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { CatalogueLinks } from '../../shared/catalogue/ListingLinks';
import { LISTING_LOOKS } from '../../shared/catalogue/looks';
import { useGamePages } from '../../shared/catalogue/queries';
import { useChildId } from '../../shared/profile';
import { usePageTitle } from '../../shared/title';
import { Badge } from '../../ui/Badge';
import { formatCount } from '../../ui/format';
import { Page, PageHeading } from '../../ui/layout';
import { Empty } from '../../ui/states';
import { Results } from './Results';
import { NotFoundPage } from './SearchPage';

export function ListingPage({ listing }: { listing: Listing }): ReactNode {
  const title = LISTING_TITLES[listing];
  const isChild = useChildId() !== undefined;
  const query = useGamePages({ listing });
  const total = query.data?.pages[0]?.total;
  usePageTitle(title);

  if (isChild && listing === 'Casino-games') return <NotFoundPage />;
  return (
    <Page>
      <CatalogueLinks />
      <PageHeading title={title} icon={<Badge {...LISTING_LOOKS[listing]} sizePx={60} />}>
        {total ? `${formatCount(total, 'game')}, free to play` : 'Free to play'}
      </PageHeading>
      <Results query={query} empty={<Empty title="Nothing on this shelf yet" />} />
    </Page>
  );
}
