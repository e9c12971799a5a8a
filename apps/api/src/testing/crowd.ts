/** Fills a database with a large site's rows, as the server itself would have written them. */
import { range } from '@playloft/engine/rules';
import { foldBoards } from '../features/play/boards/buckets';
import { gameBoard } from '../features/play/boards/names';
import { after, DAY_MS, systemClock } from '../platform/clock';
import { loadConfig } from '../platform/config';
import { connect } from '../platform/database/client';
import { signToken } from '../platform/http/tokens';
import { query } from './postgres';

export interface Member {
  playerId: string;
  token: string;
}

/** Ids that sort by number keep the filling quick. Scores are still in no order of id. */
export const ID_OF_N = "lpad(to_hex(n), 32, '0')::uuid";

function crowdId(number: number): string {
  return number
    .toString(16)
    .padStart(32, '0')
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

/** Every player has a place on the game's all-time board, and a login whose id is her own. */
export async function addCrowd(
  databaseUrl: string,
  players: number,
  slug: string,
  rulesVersion: number,
): Promise<void> {
  const sql = (text: string, ...values: unknown[]): Promise<{ id: number }[]> =>
    query(databaseUrl, text, values);
  const [game] = await sql('SELECT id FROM games WHERE slug = $1', slug);
  const board = gameBoard({ gameId: Number(game?.id), rulesVersion }, 'all', new Date());
  const everyone = 'FROM generate_series(1, $1::int) n';
  await sql(
    `INSERT INTO players (id, name, name_key, email, referral_code, created_at)
     SELECT ${ID_OF_N}, 'Player ' || n, 'player ' || n, n || '@example.com', n, now() ${everyone}`,
    players,
  );
  await sql(
    `INSERT INTO logins SELECT ${ID_OF_N}, ${ID_OF_N}, now() + interval '1 day' ${everyone}`,
    players,
  );
  await sql(
    `INSERT INTO board_entries (player_id, board, score, tiebreak)
     SELECT ${ID_OF_N}, $2, 1 + random() * 100000, -n ${everyone}`,
    players,
    board,
  );
  await sql("SELECT setval('run_arrivals', $1)", players);
  const db = connect(databaseUrl, 2);
  await foldBoards(db).finally(() => db.$disconnect());
  await query(databaseUrl, 'VACUUM ANALYZE');
}

/** Gives each of these players so many friends, from all over a crowd. */
export async function addFriends(
  databaseUrl: string,
  members: Member[],
  crowd: number,
  friends: number,
): Promise<void> {
  await query(
    databaseUrl,
    `INSERT INTO friend_links (player_id, other_id, approved, since, asked_at)
     SELECT one, other, true, now(), now()
     FROM unnest($1::uuid[]) WITH ORDINALITY member (id, place), generate_series(1, $3::int) nth,
       LATERAL (SELECT 1 + (place * 7919 + nth * 4999) % $2 AS n) drawn,
       LATERAL (VALUES (id, ${ID_OF_N}), (${ID_OF_N}, id)) link (one, other)
     WHERE one <> other ON CONFLICT DO NOTHING`,
    [members.map(({ playerId }) => playerId), crowd, friends],
  );
  await query(databaseUrl, 'VACUUM ANALYZE friend_links');
}

export function tokensOf(
  settings: { JWT_SECRET: string; DATA_DIR: string },
  players: number,
  count: number,
): Member[] {
  const signer = { config: loadConfig(settings), clock: systemClock };
  const expiresAt = after(systemClock.now(), DAY_MS);
  return range(count).map((index) => {
    // A prime step visits the players in no order of id.
    const id = crowdId(1 + ((index * 104_729) % players));
    return { playerId: id, token: signToken(signer, 'player', id, { id, expiresAt }) };
  });
}
