import { type GameList, lastSegment, MAX_QUERY_LENGTH, PAGES } from '@playloft/contracts';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { CatalogueLinks } from '../../shared/catalogue/ListingLinks';
import { useGamePages } from '../../shared/catalogue/queries';
import { usePageTitle } from '../../shared/title';
import { Badge } from '../../ui/Badge';
import { formatCount } from '../../ui/format';
import { Page, PageHeading } from '../../ui/layout';
import { Empty } from '../../ui/states';
import { Results } from './Results';

function summarise(page: GameList | undefined, words: string): string {
  if (!page) return 'Looking…';
  if (words === '') return formatCount(page.total, 'game');
  if (page.total === 0) return `No game matches “${words}”`;
  if (page.approximate) return `No game is called “${words}”. These come closest.`;
  return `${formatCount(page.total, 'game')} for “${words}”`;
}

function Matches({ title, text }: { title: string; text: string }): ReactNode {
  const words = text
    .replaceAll(/\p{Cc}/gu, ' ')
    .trim()
    .slice(0, MAX_QUERY_LENGTH);
  const query = useGamePages({ query: words });
  usePageTitle(title);

  return (
    <Page>
      <CatalogueLinks />
      <PageHeading title={title} icon={<Badge icon={Search} hue="sky" sizePx={60} />}>
        <output>{summarise(query.data?.pages[0], words)}</output>
      </PageHeading>
      <Results
        query={query}
        empty={<Empty title="No games found">Try a shorter word, or a category.</Empty>}
      />
    </Page>
  );
}

export function SearchPage(): ReactNode {
  const [parameters] = useSearchParams();
  return <Matches title={PAGES.search.title} text={parameters.get('rg') ?? ''} />;
}

/** An unknown address searches for the words of its last segment. */
export function NotFoundPage(): ReactNode {
  const segment = lastSegment(useLocation().pathname);
  // Unlike decodeURIComponent, this reads a stray % without throwing.
  const text = new URLSearchParams(`text=${segment.replaceAll('&', '%26')}`).get('text') ?? '';
  return <Matches title="Page not found" text={text.replaceAll(/[-_]+/g, ' ')} />;
}
