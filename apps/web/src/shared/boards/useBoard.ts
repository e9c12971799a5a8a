import type { BoardPage, BoardWindow, RequestOf } from '@playloft/contracts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { viewQuery } from '../api/queries';
import { useUserId } from '../session/session';

export type BoardPath =
  | 'games/get_leaderboard_userV2'
  | 'games/get_weekly_leaderboard'
  | 'games/get_game_leaderboard'
  | 'games/get_event_leaderboard'
  | 'games/get_daily_leaderboard';

export interface BoardSource<Path extends BoardPath> {
  path: Path;
  request: RequestOf<Path>;
  /** Keeps asking for news while it is on screen. */
  isLive?: boolean;
}

const LIVE_REFRESH_MS = 3_000;

export function useBoard<Path extends BoardPath>(
  { path, request, isLive }: BoardSource<Path>,
  window: Partial<BoardWindow>,
): UseQueryResult<BoardPage> {
  return useQuery<BoardPage>({
    ...viewQuery<BoardPath>(useUserId(), path, { ...request, ...window }),
    staleTime: 0,
    refetchInterval: isLive && LIVE_REFRESH_MS,
    // The rows stay while the next page loads, so the paging buttons do not jump.
    placeholderData: keepPreviousData,
  });
}
