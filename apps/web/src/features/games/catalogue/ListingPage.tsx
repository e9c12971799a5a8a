import { tagHeading } from '@playloft/contracts';
import type { ComponentProps, ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { t } from '../../../messages';
import { failedWith } from '../../../shared/api/client';
import { CatalogueLinks } from '../../../shared/catalogue/ListingLinks';
import { TAG_LOOKS } from '../../../shared/catalogue/looks';
import { type GamePages, useGamePages } from '../../../shared/catalogue/queries';
import { useChildId } from '../../../shared/account/profile';
import { usePageTitle } from '../../../shared/page/title';
import { Badge } from '../../../ui/Badge';
import type { Chip } from '../../../ui/Chips';
import { Page, PageHeading } from '../../../ui/layout';
import { Empty } from '../../../ui/states';
import { useFilters, WithFilters } from './Filters';
import { Results } from './Results';
import { NotFoundPage } from './SearchPage';

interface ShelfProps {
  title: string;
  look: ComponentProps<typeof Badge>;
  query: GamePages;
  /** Above the games. */
  ad: ReactNode;
}

function Shelf({ title, look, query, ad }: ShelfProps): ReactNode {
  const { total, about } = query.data?.pages[0] ?? {};
  usePageTitle(title);
  return (
    <Page>
      <CatalogueLinks />
      <WithFilters>
        <PageHeading title={title} icon={<Badge {...look} sizePx={60} />}>
          <output>
            {about ??
              (total
                ? t('{total, plural, one {# game} other {# games}}, free to play', { total })
                : t('Free to play'))}
          </output>
        </PageHeading>
      </WithFilters>
      {ad}
      <Results query={query} empty={<Empty title={t('Nothing on this shelf yet')} />} />
    </Page>
  );
}

interface ListingPageProps extends Pick<ShelfProps, 'ad'> {
  listing: Chip & { slug: string };
}

export function ListingPage({ listing, ad }: ListingPageProps): ReactNode {
  const isChild = useChildId() !== undefined;
  const query = useGamePages({ listing: listing.slug, ...useFilters() });
  const isGone = failedWith(query.error, 400) || failedWith(query.error, 404);
  if (isGone || (isChild && listing.slug === 'Casino-games')) return <NotFoundPage />;
  return <Shelf title={listing.title} look={listing} query={query} ad={ad} />;
}

/** Stands in until the server has given the tag's own title. */
function titleOf(slug: string): string {
  return slug.replaceAll('-', ' ').replaceAll(/(^| )./g, (first) => first.toUpperCase());
}

export function TagPage({ ad }: Pick<ShelfProps, 'ad'>): ReactNode {
  const slug = useParams().name ?? '';
  const query = useGamePages({ tag: slug, ...useFilters() });
  if (failedWith(query.error, 404) || failedWith(query.error, 400)) return <NotFoundPage />;
  const { title = titleOf(slug), group = 'subject' } = query.data?.pages[0]?.tag ?? {};
  return <Shelf title={tagHeading(title)} look={TAG_LOOKS[group]} query={query} ad={ad} />;
}
