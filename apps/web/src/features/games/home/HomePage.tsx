import { type Dashboard, homeTitle } from '@playloft/contracts';
import { type ReactNode, Suspense } from 'react';
import { Loaded } from '../../../shared/api/Loaded';
import { LeadingTags } from '../../../shared/catalogue/LeadingTags';
import { CatalogueLinks } from '../../../shared/catalogue/ListingLinks';
import { useDashboard } from '../../../shared/catalogue/queries';
import { lazyPart } from '../../../shared/device/chunks';
import { Logo } from '../../../shared/page/Logo';
import { useSettings } from '../../../shared/page/settings';
import { useDocumentTitle } from '../../../shared/page/title';
import { Page } from '../../../ui/layout';
import { LazySection } from '../../../ui/LazySection';
import { Empty, Spinner } from '../../../ui/states';
import { designedCount } from './bands';
import { Banners } from './Banners';
import { ContinuePlaying } from './ContinuePlaying';
import { ForYou } from './ForYou';
import styles from './HomePage.module.css';
import { MoreGames } from './MoreGames';
import { OfflineNotice } from './OfflineNotice';
import { TopCategories } from './TopCategories';
import { Wall } from './Wall';
import { useWarmUp } from './warmUp';

const Pitch = lazyPart('Pitch', () => import('./Pitch'));

interface Slots {
  /** Above the wall. */
  notice: ReactNode;
  /** Under the wall's first band. */
  promotions: ReactNode;
}

function Catalogue({
  dashboard,
  promotions,
}: { dashboard: Dashboard } & Pick<Slots, 'promotions'>): ReactNode {
  const { games, categories, banners, next_cursor: cursor } = dashboard;
  useWarmUp(games);
  if (games.length === 0) return <Empty title="No games yet">Please look in again soon.</Empty>;

  const designed = games.slice(0, designedCount(games.length));
  const rest = games.slice(designed.length);
  return (
    <>
      <Wall
        games={designed}
        interlude={
          <>
            {promotions}
            <ForYou categories={categories} />
          </>
        }
      />
      <Banners banners={banners} />
      <LazySection>
        <TopCategories categories={categories} />
        <LeadingTags />
        <LazySection>
          {cursor ? (
            <MoreGames games={rest} cursor={cursor} />
          ) : (
            rest.length > 0 && <Wall games={rest} isPlain />
          )}
          <Suspense>
            <Pitch />
          </Suspense>
        </LazySection>
      </LazySection>
    </>
  );
}

export function HomePage({ notice, promotions }: Slots): ReactNode {
  const title = homeTitle(useSettings().name);
  const query = useDashboard();
  useDocumentTitle(title);

  if (query.isPending) {
    return (
      <output className={styles.overlay} aria-label="Loading">
        <Logo sizePx={100} />
        <Spinner />
      </output>
    );
  }
  return (
    <Page>
      <h1 className="visually-hidden">{title}</h1>
      <CatalogueLinks />
      <OfflineNotice />
      {notice}
      <ContinuePlaying />
      <Loaded query={query} failure="The games did not load">
        {(dashboard) => <Catalogue dashboard={dashboard} promotions={promotions} />}
      </Loaded>
    </Page>
  );
}
