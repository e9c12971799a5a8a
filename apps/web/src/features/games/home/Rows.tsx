/** Home, from top to bottom, in the rows that the operator has ordered. */
import type { Dashboard, ShownRow } from '@playloft/contracts';
import { Fragment, type ReactNode, Suspense } from 'react';
import { t } from '../../../messages';
import { LeadingTags } from '../../../shared/catalogue/LeadingTags';
import { lazyPart } from '../../../shared/device/chunks';
import { LazySection } from '../../../ui/LazySection';
import { Empty } from '../../../ui/states';
import { designedCount } from './bands';
import { Banners } from './Banners';
import { ContinuePlaying } from './ContinuePlaying';
import { ForYou } from './ForYou';
import { GamesRow, Welcome } from './ownRows';
import { Wall } from './Wall';
import { useWarmUp } from './warmUp';

const MoreGames = lazyPart('MoreGames', () => import('./MoreGames'));
const Pitch = lazyPart('Pitch', () => import('./Pitch'));
const TextRow = lazyPart('TextRow', () => import('./TextRow'));
const TopCategories = lazyPart('TopCategories', () => import('./TopCategories'));

export interface Slots {
  promotions: ReactNode;
  ad: ReactNode;
}

type Kind = ShownRow['kind'];

/** Straight after the wall, these lie under its first band, where they are seen. */
const INTERLUDE: Kind[] = ['promotions', 'for_you'];
/** These, and all that follows them, are drawn once the visitor comes near. */
const HEAVY: Kind[] = ['categories', 'more'];

export function Rows({ dashboard, promotions, ad }: { dashboard: Dashboard } & Slots): ReactNode {
  const { games, categories, banners, next_cursor } = dashboard;
  // An answer that the service worker kept from an earlier release has no rows.
  const rows = dashboard.rows ?? [{ kind: 'wall' }];
  useWarmUp(games);
  if (games.length === 0)
    return <Empty title={t('No games yet')}>{t('Please look in again soon.')}</Empty>;
  const onWall = rows.some(({ kind }) => kind === 'wall') ? designedCount(games.length) : 0;

  function draw(row: ShownRow, interlude?: ReactNode): ReactNode {
    if (row.kind === 'welcome') return <Welcome {...row} />;
    if (row.kind === 'games') return <GamesRow {...row} />;
    if (row.kind === 'text') return <TextRow {...row} />;
    return {
      continue: <ContinuePlaying />,
      wall: <Wall games={games.slice(0, onWall)} interlude={interlude} />,
      promotions,
      for_you: <ForYou categories={categories} />,
      banners: <Banners banners={banners} />,
      ad,
      categories: <TopCategories categories={categories} />,
      tags: <LeadingTags />,
      more: <MoreGames games={games.slice(onWall)} cursor={next_cursor} />,
      pitch: <Pitch />,
    }[row.kind];
  }

  function drawAll([row, ...rest]: ShownRow[]): ReactNode {
    if (!row) return null;
    const end = row.kind === 'wall' ? rest.findIndex(({ kind }) => !INTERLUDE.includes(kind)) : 0;
    const interlude = rest.splice(0, end < 0 ? rest.length : end);
    const Section = HEAVY.includes(row.kind) ? LazySection : Fragment;
    return (
      <Section>
        <Suspense>
          {draw(row, drawAll(interlude))}
          {drawAll(rest)}
        </Suspense>
      </Section>
    );
  }
  return drawAll(rows);
}
