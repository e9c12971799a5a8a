/** Server data lives in the query cache and nowhere else. */
import type { CallPath, ReadPath, RequestOf, ResponseOf } from '@playloft/contracts';
import { type DataTag, QueryClient, type QueryKey } from '@tanstack/react-query';
import { watchUser } from '../session/session';
import { call, isTemporary, read } from './client';

const PERSONAL = 'personal';

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 60_000,
      retry: (failures, error) => failures < 1 && isTemporary(error),
      // Offline, the service worker may still answer; if not, a failure beats an endless spinner.
      networkMode: 'always',
      refetchOnReconnect: true,
    },
    mutations: { networkMode: 'always' },
  },
});

export interface Query<Path extends CallPath> {
  queryKey: DataTag<QueryKey, ResponseOf<Path>>;
  queryFn: () => Promise<ResponseOf<Path>>;
}

function keyOf<Path extends CallPath>(...parts: QueryKey): Query<Path>['queryKey'] {
  return parts as Query<Path>['queryKey'];
}

export function publicQuery<Path extends ReadPath>(
  path: Path,
  request: RequestOf<Path>,
): Query<Path> {
  return { queryKey: keyOf<Path>(path, request), queryFn: () => read(path, request) };
}

/** Under the player's id, so that nobody else on this device is ever shown what it holds. */
export function personalKey(userId: string | undefined, ...parts: QueryKey): QueryKey {
  return [PERSONAL, userId, ...parts];
}

export function personalQuery<Path extends CallPath>(
  userId: string | undefined,
  path: Path,
  request: RequestOf<Path>,
): Query<Path> {
  return {
    queryKey: keyOf<Path>(...personalKey(userId, path, request)),
    queryFn: () => call(path, request),
  };
}

/** A public read, with its personal fields filled in for a player. */
export function viewQuery<Path extends ReadPath>(
  userId: string | undefined,
  path: Path,
  request: RequestOf<Path>,
): Query<Path> {
  return userId ? personalQuery(userId, path, request) : publicQuery(path, request);
}

/** For after anything that changes the player's coins, ranks or profile. */
export function refreshPersonalData(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [PERSONAL] });
}

watchUser((_, formerId) => {
  if (formerId) queryClient.removeQueries({ queryKey: personalKey(formerId) });
});
