import { type Listing, LISTING_TITLES, tagHeading } from '@playloft/contracts';
import type { ComponentProps, ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { failedWith } from '../../../shared/api/client';
import { CatalogueLinks } from '../../../shared/catalogue/ListingLinks';
import { LISTING_LOOKS, TAG_LOOKS } from '../../../shared/catalogue/looks';
import { type GamePages, useGamePages } from '../../../shared/catalogue/queries';
import { useChildId } from '../../../shared/account/profile';
import { usePageTitle } from '../../../shared/page/title';
import { Badge } from '../../../ui/Badge';
import { formatCount } from '../../../ui/format';
import { Page, PageHeading } from '../../../ui/layout';
import { Empty } from '../../../ui/states';
import { useFilters, WithFilters } from './Filters';
import { Results } from './Results';
import { NotFoundPage } from './SearchPage';

interface ShelfProps {
  title: string;
  look: ComponentProps<typeof Badge>;
  query: GamePages;
}

function Shelf({ title, look, query }: ShelfProps): ReactNode {
  const total = query.data?.pages[0]?.total;
  usePageTitle(title);
  return (
    <Page>
      <CatalogueLinks />
      <WithFilters>
        <PageHeading title={title} icon={<Badge {...look} sizePx={60} />}>
          <output>{total ? `${formatCount(total, 'game')}, free to play` : 'Free to play'}</output>
        </PageHeading>
      </WithFilters>
      <Results query={query} empty={<Empty title="Nothing on this shelf yet" />} />
    </Page>
  );
}

export function ListingPage({ listing }: { listing: Listing }): ReactNode {
  const isChild = useChildId() !== undefined;
  const query = useGamePages({ listing, ...useFilters() });
  if (isChild && listing === 'Casino-games') return <NotFoundPage />;
  return <Shelf title={LISTING_TITLES[listing]} look={LISTING_LOOKS[listing]} query={query} />;
}

/** Stands in until the server has given the tag's own title. */
function titleOf(slug: string): string {
  return slug.replaceAll('-', ' ').replaceAll(/(^| )./g, (first) => first.toUpperCase());
}

export function TagPage(): ReactNode {
  const slug = useParams().name ?? '';
  const query = useGamePages({ tag: slug, ...useFilters() });
  if (failedWith(query.error, 404) || failedWith(query.error, 400)) return <NotFoundPage />;
  const { title = titleOf(slug), group = 'subject' } = query.data?.pages[0]?.tag ?? {};
  return <Shelf title={tagHeading(title)} look={TAG_LOOKS[group]} query={query} />;
}
