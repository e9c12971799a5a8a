import { type GameList, lastSegment, MAX_QUERY_LENGTH, PAGES } from '@playloft/contracts';
import { Search } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { NavigationType, useLocation, useNavigationType, useSearchParams } from 'react-router-dom';
import { t } from '../../../messages';
import { postEnvelope } from '../../../shared/api/client';
import { CatalogueLinks } from '../../../shared/catalogue/ListingLinks';
import { useGamePages } from '../../../shared/catalogue/queries';
import { useSettings } from '../../../shared/page/settings';
import { usePageTitle } from '../../../shared/page/title';
import { Badge } from '../../../ui/Badge';
import { Page, PageHeading } from '../../../ui/layout';
import { Empty } from '../../../ui/states';
import { useFilters, WithFilters } from './Filters';
import { Results } from './Results';

function summarise(page: GameList | undefined, words: string): string {
  if (!page) return t('Looking…');
  if (words === '')
    return t('{total, plural, one {# game} other {# games}}', { total: page.total });
  if (page.total === 0) return t('No game matches “{words}”', { words });
  if (page.corrected)
    return t(
      '{total, plural, one {# game} other {# games}} for “{corrected}”. You typed “{words}”.',
      { total: page.total, corrected: page.corrected, words },
    );
  if (page.approximate) return t('No game matches “{words}”. These come closest.', { words });
  return t('{total, plural, one {# game} other {# games}} for “{words}”', {
    total: page.total,
    words,
  });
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
          <Empty title={t('No games found')}>
            {t('Try what the game is about, such as “car”, “cards” or “2 player”.')}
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
  return <Matches title={t('Page not found')} text={text.replaceAll(/[-_]+/g, ' ')} />;
}
