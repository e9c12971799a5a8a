import type { RequestOf, ResponseOf, StaffPath } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import {
  type InfiniteData,
  keepPreviousData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { ask, CONSOLE_KEY } from './api';
import { useSettled } from './useSettled';

const POLL_MS = 1000;

/** Staff work side by side, so nothing is taken for fresh. It polls for as long as `isBusy`. */
export function useStaffQuery<Path extends StaffPath>(
  path: Path,
  request: RequestOf<Path>,
  isBusy?: (answer: ResponseOf<Path>) => boolean,
): UseQueryResult<ResponseOf<Path>> {
  return useQuery<ResponseOf<Path>>({
    queryKey: [CONSOLE_KEY, path, request],
    queryFn: () => ask(path, request),
    staleTime: 0,
    // A form that opened on a remembered answer would save its old values back.
    gcTime: 0,
    refetchInterval: ({ state }) => state.data !== undefined && !!isBusy?.(state.data) && POLL_MS,
  });
}

/** What the server makes of a form as it stands, once the typing has paused. Unsound values get the last answer. */
export function usePreview<Path extends 'admin/preview_appearance' | 'admin/preview_newsletter'>(
  path: Path,
  typed: object,
): ResponseOf<Path> | undefined {
  const settled = useSettled(JSON.stringify(typed));
  const checked = calls[path].request.safeParse(JSON.parse(settled));
  return useQuery<ResponseOf<Path>>({
    queryKey: [CONSOLE_KEY, path, settled],
    queryFn: () => ask(path, checked.data as RequestOf<Path>),
    enabled: checked.success,
    placeholderData: keepPreviousData,
  }).data;
}

type PagedPath = {
  [Path in StaffPath]: ResponseOf<Path> extends { next_cursor: string | null } ? Path : never;
}[StaffPath];

interface ListPage<Row> {
  rows: Row[];
  total?: number;
  next_cursor: string | null;
}

export type Pages<Row> = UseInfiniteQueryResult<InfiniteData<ListPage<Row>>>;

export function usePages<Path extends PagedPath, Row>(
  path: Path,
  request: RequestOf<Path>,
  rowsOf: (page: ResponseOf<Path>) => Row[],
): Pages<Row> {
  return useInfiniteQuery({
    queryKey: [CONSOLE_KEY, path, request, 'pages'],
    async queryFn({ pageParam }): Promise<ListPage<Row>> {
      const page = await ask(path, { ...request, cursor: pageParam });
      return { ...(page as Omit<ListPage<Row>, 'rows'>), rows: rowsOf(page) };
    },
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next_cursor,
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}
