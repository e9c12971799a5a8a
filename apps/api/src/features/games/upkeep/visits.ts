/** How often a game's page is left within seconds, which is how a broken or a dull game shows. */
import { FEWEST_VISITS, type ResponseOf, VISITS_COUNTED_DAYS } from '@playloft/contracts';
import { before, DAY_MS, HOUR_MS, isoDay, startOfDay } from '../../../platform/clock';
import type { Handlers } from '../../../platform/http/handler';
import { readPage } from '../../../platform/paging';
import { isWithin, type Limit } from '../../../platform/throttle';
import type { Services } from '../../../services';
import { getGame } from '../catalogue/games';

/** Of one game, by a player or an address: room for a class, and too few to swamp a busy game. */
const VISITS: Limit = { name: 'game-visit', most: 40, windowMs: HOUR_MS };

export const visitHandlers = {
  async 'games/record_visit'({ navigate, was_brief }, context) {
    const { db, clock, player, address } = context;
    const { id } = await getGame(db, navigate);
    if (!(await isWithin(context, VISITS, `${id} ${player?.id ?? address}`))) return {};
    await db.$executeRaw`
      INSERT INTO game_visits AS old (game_id, day, visits, brief)
      VALUES (${id}, ${isoDay(clock.now())}::date, 1, ${Number(was_brief)})
      ON CONFLICT (game_id, day) DO UPDATE SET visits = old.visits + 1, brief = old.brief + excluded.brief`;
    return {};
  },

  async 'admin/list_left_games'(page, { db }) {
    const { rows, next_cursor } = await readPage(
      page,
      ({ skip, take }) => db.$queryRaw<ResponseOf<'admin/list_left_games'>['games']>`
        SELECT id, slug, name, image, hidden, sum(visits)::int AS visits, sum(brief)::int AS brief_visits
        FROM game_visits JOIN games ON id = game_id WHERE installed
        GROUP BY id HAVING sum(visits) >= ${FEWEST_VISITS} AND sum(brief) > 0
        ORDER BY sum(brief)::float8 / sum(visits) DESC, sum(visits) DESC, id
        OFFSET ${skip} LIMIT ${take}`,
    );
    return { games: rows, next_cursor };
  },
} satisfies Partial<Handlers>;

export async function expireGameVisits({ db, clock }: Services): Promise<void> {
  const lastOldDay = before(startOfDay(clock.now()), VISITS_COUNTED_DAYS * DAY_MS);
  await db.gameVisits.deleteMany({ where: { day: { lte: lastOldDay } } });
}
