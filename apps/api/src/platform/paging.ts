/** Paging by offset, for a player's own short lists. Boards page by key instead. */
export interface PageRequest {
  limit: number;
  cursor?: string | null;
}

/** `read` is asked for one row more than the page, which tells whether another page follows. */
export async function readPage<Row>(
  { limit, cursor }: PageRequest,
  read: (window: { skip: number; take: number }) => Promise<Row[]>,
): Promise<{ rows: Row[]; next_cursor: string | null }> {
  const skip = Number(cursor ?? 0);
  const rows = await read({ skip, take: limit + 1 });
  return {
    rows: rows.slice(0, limit),
    next_cursor: rows.length > limit ? String(skip + limit) : null,
  };
}
