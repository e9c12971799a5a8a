/** Reading the audit log. It keeps ids, so that an erased player leaves no name, and names them here. */
import type { AuditEntry } from '@playloft/contracts';
import { containing, type Database } from '../../../platform/database/client';
import type { Handler } from '../../../platform/http/handler';
import { readPage } from '../../../platform/paging';

const MAX_PLAYERS_SEARCHED = 200;

/** A subject is a player's or a run's id alone, or a kind and an id, as "event 3". */
async function namesOf(db: Database, subjects: string[]): Promise<Map<string, string>> {
  const idsIn = (pattern: RegExp): string[] =>
    subjects.flatMap((subject) => pattern.exec(subject)?.[1] ?? []);
  const uuids = idsIn(/^(?:order )?([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/);
  const numbers = idsIn(/ (\d{1,9})$/).map(Number);
  const rows = await db.$queryRaw<{ subject: string; name: string }[]>`
    SELECT id::text AS subject, name FROM players WHERE id = ANY (${uuids}::uuid[])
    UNION ALL SELECT runs.id::text, players.name || '’s run of ' || games.name FROM runs
      JOIN players ON players.id = player_id JOIN games ON games.id = game_id
      WHERE runs.id = ANY (${uuids}::uuid[])
    UNION ALL SELECT 'order ' || order_id, 'order of ' || string_agg(name, ', ') FROM order_items
      WHERE order_id = ANY (${uuids}::uuid[]) GROUP BY order_id
    UNION ALL SELECT kind || ' ' || id, label || ' ' || name FROM (
      SELECT 'event' AS kind, 'event' AS label, id, title AS name FROM events
      UNION ALL SELECT 'feed', 'feed', id, name FROM feeds
      UNION ALL SELECT 'games of feed', 'games of feed', id, name FROM feeds
      UNION ALL SELECT 'games', 'game', id, name FROM games
      UNION ALL SELECT 'message', 'message', id, subject FROM messages
    ) numbered WHERE id = ANY (${numbers}::int[])`;
  return new Map(rows.map(({ subject, name }) => [subject, name]));
}

export const listAudit: Handler<'admin/list_audit'> = async (request, { db }) => {
  const text = containing(request.query);
  const players = request.query
    ? await db.player.findMany({ where: { name: text }, take: MAX_PLAYERS_SEARCHED })
    : [];
  const aboutThem = { subject: { in: players.map(({ id }) => id) } };
  const where = { OR: [{ actor: text }, { action: text }, { subject: text }, aboutThem] };
  const { rows, next_cursor } = await readPage(request, (window) =>
    db.auditEntry.findMany({ where, orderBy: { id: 'desc' }, ...window }),
  );
  const names = await namesOf(
    db,
    rows.map(({ subject }) => subject),
  );
  const entries = rows.map(({ createdAt, changes, ...entry }) => ({
    ...entry,
    subject_name: names.get(entry.subject) ?? null,
    changes: changes as AuditEntry['changes'],
    created_at: createdAt.toISOString(),
  }));
  return { entries, total: await db.auditEntry.count({ where }), next_cursor };
};
