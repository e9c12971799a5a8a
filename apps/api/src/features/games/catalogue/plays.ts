/** The counts behind the popular and trending listings. */
import { before, DAY_MS, isoDay } from '../../../platform/clock';
import { keyedHash } from '../../../platform/digest';
import type { Handler } from '../../../platform/http/handler';
import type { Services } from '../../../services';
import { getGame } from './games';

const TRENDING_DAYS = 7;

export const recordPlay: Handler<'games/record_play'> = async ({ navigate }, context) => {
  const { db, config, clock, player, address } = context;
  const game = await getGame(db, navigate);
  const day = isoDay(clock.now());
  // Nothing that the browser chooses goes in here, or clearing its storage would count again.
  const visitor = keyedHash(config, `play ${day} ${game.id}`, player?.id ?? address);
  await db.$executeRaw`
    WITH first_today AS (
      INSERT INTO play_marks (game_id, day, visitor) VALUES (${game.id}, ${day}::date, ${visitor})
      ON CONFLICT DO NOTHING RETURNING game_id
    )
    UPDATE games SET plays = plays + 1, recent_plays = recent_plays + 1
    WHERE id IN (TABLE first_today)`;
  return {};
};

/** Takes the plays that are no longer recent out of the trending counts, and keeps each day's total. */
export async function expirePlays({ db, clock }: Services): Promise<void> {
  const lastOldDay = isoDay(before(clock.now(), TRENDING_DAYS * DAY_MS));
  await db.$executeRaw`
    WITH expired AS (
      DELETE FROM play_marks WHERE day <= ${lastOldDay}::date RETURNING game_id, day
    ), totals AS (
      INSERT INTO tallies (day, name, count) SELECT day, 'plays', count(*) FROM expired GROUP BY day
      ON CONFLICT (day, name) DO UPDATE SET count = tallies.count + excluded.count
    )
    UPDATE games SET recent_plays = recent_plays - old.plays
    FROM (SELECT game_id, count(*) AS plays FROM expired GROUP BY game_id) old
    WHERE id = old.game_id`;
}
