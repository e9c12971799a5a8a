import type { Dashboard, GameFilters, GameList } from '@playloft/contracts';
import {
  type InfiniteData,
  keepPreviousData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { call, read } from '../api/client';
import { publicQuery, type Query, queryClient, viewQuery } from '../api/queries';
import { useChildId } from '../account/profile';

export const dashboardQuery = publicQuery('games/get_dashboard_details', {});

export function useDashboard(): UseQueryResult<Dashboard> {
  return useQuery({
    ...viewQuery(useChildId(), 'games/get_dashboard_details', {}),
    placeholderData: keepPreviousData,
    // Home's failed state holds other readers, whose retry on mounting would restart it endlessly.
    retryOnMount: false,
  });
}

/** `name` is a slug or an alias. */
export function gameQuery(name: string): Query<'games/get_game_details'> {
  return publicQuery('games/get_game_details', { navigate: name });
}

export type Selection = ({ listing: string } | { tag: string } | { query: string }) & GameFilters;

export type GamePages = UseInfiniteQueryResult<InfiniteData<GameList>>;

const PAGES_KEY = 'game-pages';

export function useGamePages(selection: Selection, firstCursor: string | null = null): GamePages {
  const isChild = useChildId() !== undefined;
  const ask = isChild ? call : read;
  return useInfiniteQuery({
    queryKey: [PAGES_KEY, selection, firstCursor, isChild],
    queryFn: ({ pageParam }) => ask('games/list_games', { ...selection, cursor: pageParam }),
    initialPageParam: firstCursor,
    getNextPageParam: (page) => page.next_cursor,
  });
}

export function storeFirstPage(selection: Selection, page: GameList): void {
  queryClient.setQueryData([PAGES_KEY, selection, null, false], {
    pages: [page],
    pageParams: [null],
  });
}
