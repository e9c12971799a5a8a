import type { GameList, Listing } from '@playloft/contracts';
import {
  type InfiniteData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import { read } from '../api/client';
import { publicQuery, type Query, queryClient } from '../api/queries';

export const dashboardQuery = publicQuery('games/get_dashboard_details', {});

/** `name` is a slug or an alias. */
export function gameQuery(name: string): Query<'games/get_game_details'> {
  return publicQuery('games/get_game_details', { navigate: name });
}

export type Selection = { listing: Listing } | { query: string };

export type GamePages = UseInfiniteQueryResult<InfiniteData<GameList>>;

const PAGES_KEY = 'game pages';

export function useGamePages(selection: Selection, firstCursor: string | null = null): GamePages {
  return useInfiniteQuery({
    queryKey: [PAGES_KEY, selection, firstCursor],
    queryFn: ({ pageParam }) => read('games/list_games', { ...selection, cursor: pageParam }),
    initialPageParam: firstCursor,
    getNextPageParam: (page) => page.next_cursor,
  });
}

export function storeFirstPage(listing: Listing, page: GameList): void {
  queryClient.setQueryData([PAGES_KEY, { listing }, null], { pages: [page], pageParams: [null] });
}
