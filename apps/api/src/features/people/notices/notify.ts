/** The one way into a player's inbox. */
import type { Notice } from '@playloft/contracts';
import { fromPrisma } from 'pg-boss';
import { t } from '../../../messages';
import { before, DAY_MS } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database/client';
import type { Words } from '../../../platform/words/words';
import type { Services } from '../../../services';

export interface News {
  playerId: string;
  kind: Notice['kind'];
  /** News of the same kind and subject takes the place of the last. */
  subject: string;
  senderId?: string;
  /** With `SENDER` for the sender's name. */
  text: string;
  link: string;
}

export interface PushJob {
  noticeId: number;
}

export const SENDER = '{from}';

const KEPT_DAYS = 30;

export function wordsOf(text: string, sender: { name: string } | null, words: Words): string {
  return text.replace(SENDER, () => sender?.name ?? words.say(t('Someone')));
}

/**
 * Nothing passes between two players of whom one has blocked the other. A notice is pushed unless
 * it replaces one that is still unread, so that nobody can ring another's phone over and over.
 */
export async function notify(
  { clock, jobs }: Services,
  tx: Transaction,
  news: News[],
): Promise<void> {
  if (news.length === 0) return;
  const toPush = await tx.$queryRaw<PushJob[]>`
    WITH written AS (
      INSERT INTO notices (player_id, kind, subject, sender_id, text, link, created_at)
      SELECT DISTINCT ON ("playerId", kind, subject) "playerId", kind, subject, "senderId", text, link,
        ${clock.now()}::timestamptz
      FROM jsonb_to_recordset(${JSON.stringify(news)}::jsonb)
        AS ("playerId" uuid, kind text, subject text, "senderId" uuid, text text, link text)
      WHERE EXISTS (SELECT FROM players WHERE id = "playerId") AND NOT EXISTS (
        SELECT FROM blocks WHERE (player_id, other_id) IN (("playerId", "senderId"), ("senderId", "playerId")))
      ON CONFLICT (player_id, kind, subject) DO UPDATE SET sender_id = excluded.sender_id,
        text = excluded.text, link = excluded.link, created_at = excluded.created_at, read = false
      RETURNING id, player_id
    )
    SELECT id AS "noticeId" FROM written
    WHERE EXISTS (SELECT FROM logins JOIN push_targets ON login_id = logins.id WHERE player_id = written.player_id)
      AND NOT EXISTS (SELECT FROM notices earlier WHERE earlier.id = written.id AND NOT read)`;
  for (const job of toPush) await jobs.send('push', job, { db: fromPrisma(tx) });
}

export async function expireNotices({ db, clock }: Services): Promise<void> {
  await db.notice.deleteMany({
    where: { createdAt: { lt: before(clock.now(), KEPT_DAYS * DAY_MS) } },
  });
}
