/** A page is read outward from one key, so the last page of a board costs as little as the first. */
import type { BoardPage, BoardWindow } from '@playloft/contracts';
import { clamp } from '@playloft/engine/rules';
import type { Database, Player } from '../../../platform/database/client';
import type { Services } from '../../../services';
import { needsLoginForFriends } from '../../people/friends/ranked';
import { amongFriends } from './friends';
import { aroundKey, aroundPlayer, type Neighbourhood } from './neighbourhood';
import { type Key, type Standing, standingOf } from './standing';

interface Window {
  near: Neighbourhood;
  /** The first of its rows that is shown. */
  start: number;
  mine: Standing | undefined;
}

const TOP: Key = { score: 2 ** 31 - 1, tiebreak: 0 };

function toCursor(side: 'from' | 'before', { score, tiebreak }: Key): string {
  return `${side}_${score}_${tiebreak}`;
}

function secondsOf({ tenths }: Pick<Standing, 'tenths'>): number | null {
  return tenths === null ? null : tenths / 10;
}

function fromCursor(cursor: BoardWindow['cursor']): Key & { isBefore: boolean } {
  const [side, score, tiebreak] = (cursor ?? toCursor('from', TOP)).split('_');
  return { score: Number(score), tiebreak: Number(tiebreak), isBefore: side === 'before' };
}

/** One row more than the page is read, which tells whether another page follows. */
function readFromCursor(
  db: Database,
  board: string,
  { cursor, limit }: BoardWindow,
): Promise<Neighbourhood> {
  const key = fromCursor(cursor);
  return aroundKey(db, key, { board, ahead: key.isBefore ? limit : 0, onward: limit + 1 });
}

async function readAround(
  db: Database,
  board: string,
  playerId: string,
  limit: number,
): Promise<Window | undefined> {
  const half = Math.floor(limit / 2);
  const usual = { board, ahead: Math.max(1, half), onward: limit - half + 1 };
  let near = await aroundPlayer(db, playerId, usual);
  // Near either end of the board the page slides, so that it stays full.
  if (near && near.rows.length < usual.ahead + usual.onward) {
    near = await aroundPlayer(db, playerId, { board, ahead: limit, onward: limit + 1 });
  }
  const [above, own] = [near?.rows[near.ahead - 1], near?.rows[near.ahead]];
  if (!near || !own) return undefined;
  return {
    near,
    start: clamp(near.ahead - half, 0, Math.max(0, near.rows.length - limit)),
    mine: { ...own, rank: near.rankOfKey, gap: above ? above.score - own.score : null },
  };
}

async function readWindow(
  db: Database,
  board: string,
  window: BoardWindow,
  player?: Player,
): Promise<Window> {
  const { limit, cursor, friends } = window;
  const isAround = player && window.around_me && !cursor;
  if (friends) {
    const wanted = { ...fromCursor(cursor), board, limit, isAround: Boolean(isAround) };
    const near = player && (await amongFriends(db, player.id, wanted));
    if (!near) throw needsLoginForFriends();
    return { near, start: 0, mine: near.mine ?? undefined };
  }
  const around = isAround ? await readAround(db, board, player.id, limit) : undefined;
  if (around) return around;
  const mine = player && (await standingOf(db, board, player.id));
  return { near: await readFromCursor(db, board, window), start: 0, mine };
}

export async function boardPage(
  context: Services & { player?: Player },
  board: string,
  window: BoardWindow,
  resetsAt: Date | null = null,
): Promise<BoardPage> {
  const { db, config, clock, player } = context;
  const { near, start, mine } = await readWindow(db, board, window, player);
  const firstRank = near.rankOfKey - near.ahead + start;
  const [first, next] = [near.rows[start], near.rows[start + window.limit]];
  const frame = config.flags.coins && near.rows.find((row) => row.name === player?.name)?.frame;
  return {
    entries: near.rows.slice(start, start + window.limit).map((row, index) => ({
      rank: firstRank + index,
      user_name: row.name,
      avatar: row.avatar,
      ...(row.frame && config.flags.coins && { frame: row.frame }),
      score: row.score,
      seconds: secondsOf(row),
      replay_id: row.sealedUntil && new Date(row.sealedUntil) > clock.now() ? null : row.runId,
    })),
    me:
      player && mine
        ? {
            rank: mine.rank,
            user_name: player.name,
            avatar: player.avatar,
            ...(frame && { frame }),
            score: mine.score,
            seconds: secondsOf(mine),
            replay_id: mine.runId,
            gap: mine.gap,
          }
        : null,
    total: near.total,
    next_cursor: next ? toCursor('from', next) : null,
    previous_cursor: first && firstRank > 1 ? toCursor('before', first) : null,
    resets_at: resetsAt?.toISOString() ?? null,
  };
}
