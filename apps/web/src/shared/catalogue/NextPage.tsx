import { type ReactNode, useCallback } from 'react';
import { t } from '../../messages';
import { Button } from '../../ui/Button';
import { Marker } from '../../ui/LazySection';
import { Notice } from '../../ui/Notice';
import { reasonFor } from '../api/client';
import type { GamePages } from './queries';
import { TilePlaceholders } from './Tile';

/** Follows a list of games, and fetches its next page as the visitor gets there. */
export function NextPage({ pages }: { pages: GamePages }): ReactNode {
  const { fetchNextPage } = pages;
  const fetchMore = useCallback(() => void fetchNextPage(), [fetchNextPage]);

  if (pages.isFetchingNextPage) return <TilePlaceholders />;
  if (pages.isFetchNextPageError) {
    return (
      <Notice tone="bad" action={<Button onClick={fetchMore}>{t('Retry')}</Button>}>
        {reasonFor(pages.error)}
      </Notice>
    );
  }
  return pages.hasNextPage && <Marker onReached={fetchMore} />;
}
