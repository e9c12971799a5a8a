import { type GameList, lastSegment, MAX_QUERY_LENGTH, PAGES } from '@playloft/contracts';
import { Search } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { NavigationType, useLocation, useNavigationType, useSearchParams } from 'react-router-dom';
import { postEnvelope } from '../../../shared/api/client';
import { CatalogueLinks } from '../../../shared/catalogue/ListingLinks';
import { useGamePages } from '../../../shared/catalogue/queries';
import { useSettings } from '../../../shared/page/settings';
import { usePageTitle } from '../../../shared/page/title';
import { Badge } from '../../../ui/Badge';
import { formatCount } from '../../../ui/format';
import { Page, PageHeading } from '../../../ui/layout';
import { Empty } from '../../../ui/states';
import { useFilters, WithFilters } from './Filters';
import { Results } from './Results';

function summarise(page: GameList | undefined, words: string): string {
  if (!page) return 'Looking…';
  if (words === '') return formatCount(page.total, 'game');
  if (page.total === 0) return `No game matches “${words}”`;
  if (page.corrected)
    return `${formatCount(page.total, 'game')} for “${page.corrected}”. You typed “${words}”.`;
  if (page.approximate) return `No game matches “${words}”. These come closest.`;
  return `${formatCount(page.total, 'game')} for “${words}”`;
}

/** Tells the operator what was wanted. It is sent without the login's cookie. */
function useMissReport(words: string, page: GameList | undefined): void {
  const isMiss = page !== undefined && (page.total === 0 || (page.approximate && !page.corrected));
  const isHerOwn = useLocation().pathname === PAGES.search.path;
  useEffect(() => {
    if (!isMiss || !isHerOwn) return;
    postEnvelope('games/record_missed_search', { query: words }, { credentials: 'omit' }).catch(
      () => undefined,
    );
  }, [isMiss, isHerOwn, words]);
}

function Matches({ title, text }: { title: string; text: string }): ReactNode {
  const words = text
    .replaceAll(/\p{Cc}/gu, ' ')
    .trim()
    .slice(0, MAX_QUERY_LENGTH);
  const query = useGamePages({ query: words, ...useFilters() });
  const page = query.data?.pages[0];
  useMissReport(words, page);
  usePageTitle(title);

  return (
    <Page>
      <CatalogueLinks />
      <WithFilters>
        <PageHeading title={title} icon={<Badge icon={Search} hue="sky" sizePx={60} />}>
          <output>{query.error && !page ? words : summarise(page, words)}</output>
        </PageHeading>
      </WithFilters>
      <Results
        query={query}
        empty={
          <Empty title="No games found">
            Try what the game is about, such as “car”, “cards” or “2&nbsp;player”.
          </Empty>
        }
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
  const { has_redirects } = useSettings();
  const cameByLink = useNavigationType() !== NavigationType.Pop;
  useEffect(() => {
    // Only the server knows the operator's redirects.
    if (has_redirects && cameByLink) location.reload();
  }, [has_redirects, cameByLink]);
  // Unlike decodeURIComponent, this reads a stray % without throwing.
  const text = new URLSearchParams(`text=${segment.replaceAll('&', '%26')}`).get('text') ?? '';
  return <Matches title="Page not found" text={text.replaceAll(/[-_]+/g, ' ')} />;
}
