/** Reads and writes many players' progress in one statement each: see functions/6-progress.sql. */
import { type Badge, QUEST_PERIODS } from '@playloft/contracts';
import type { Feats } from '@playloft/engine/rules';
import type { Transaction } from '../../../platform/database/client';
import { SITE } from './badges';
import type { Career } from './career';
import { type DrawnQuest, QUEST_POINTS, spanName } from './quests';

interface InGame {
  lastDay: string | null;
  nearest: Feats;
}

/** Where a player stands, as far as a run of one game at one time can change it. */
export interface Standing {
  career: Career | null;
  gamesPlayed: number;
  questCount: number;
  inGame: InGame | null;
  /** By `keyOf`. */
  badges: string[];
  /** By `questKey`. */
  questsDone: string[];
}

export interface Occasion {
  playerId: string;
  slug: string;
  at: Date;
}

export interface Change extends Occasion {
  runId: string | null;
  career?: Career;
  inGame?: InGame;
  badges: Badge[];
  quests: DrawnQuest[];
}

export function questKey({ span, id }: DrawnQuest): string {
  return `${span}/${id}`;
}

/** In the order of the occasions. */
export async function readStandings(tx: Transaction, occasions: Occasion[]): Promise<Standing[]> {
  const wanted = occasions.map(({ playerId, slug, at }) => ({
    player: playerId,
    slug,
    spans: QUEST_PERIODS.map((period) => spanName(period, at)),
  }));
  const rows = await tx.$queryRaw<{ standing: Standing }[]>`/* prepared */
    SELECT standing FROM read_standings(${JSON.stringify(wanted)}::jsonb) standing`;
  return rows.map(({ standing }) => standing);
}

export async function writeChanges(tx: Transaction, changes: Change[]): Promise<void> {
  const rows = {
    careers: changes.flatMap(({ playerId, career }) =>
      career ? { ...career, player_id: playerId, last_day: career.lastDay } : [],
    ),
    games: changes.flatMap(({ playerId, slug, inGame }) =>
      inGame
        ? { player_id: playerId, game: slug, last_day: inGame.lastDay, nearest: inGame.nearest }
        : [],
    ),
    badges: changes.flatMap(({ playerId, runId, at, badges }) =>
      badges.map((badge) => ({
        player_id: playerId,
        game: badge.navigate ?? SITE,
        achievement: badge.id,
        coins: badge.coins,
        points: badge.points,
        run_id: runId,
        earned_at: at,
      })),
    ),
    quests: changes.flatMap(({ playerId, runId, at, quests }) =>
      quests.map(({ span, id, coins, period }) => ({
        player_id: playerId,
        span,
        quest_id: id,
        coins,
        points: QUEST_POINTS[period],
        run_id: runId,
        done_at: at,
      })),
    ),
  };
  await tx.$executeRaw`/* prepared */ SELECT write_progress(${JSON.stringify(rows)}::jsonb)`;
}
