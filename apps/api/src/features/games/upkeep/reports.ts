/** Players' reports of broken games. Nothing in one says who sent it. */
import type { GameProblem } from '@playloft/contracts';
import { t } from '../../../messages';
import { before, DAY_MS, HOUR_MS, isoDay } from '../../../platform/clock';
import { keyedHash } from '../../../platform/digest';
import type { Handlers } from '../../../platform/http/handler';
import { readPage } from '../../../platform/paging';
import { type Limit, throttle } from '../../../platform/throttle';
import type { Services } from '../../../services';
import { audited } from '../../people/staff/audit';
import { getGame } from '../catalogue/games';

const REPORTS: Limit = {
  name: 'game-report',
  most: 60,
  windowMs: HOUR_MS,
  rule: t('That is a lot of reports.'),
};
const KEPT_DAYS = 90;
const LATEST_SHOWN = 5;

export const REPORTED = { installed: true, reports: { some: {} } };

export const reportHandlers = {
  async 'games/report_game'({ navigate, problem, note = null }, context) {
    const { db, config, clock, player, address } = context;
    const { id: gameId } = await getGame(db, navigate);
    const sender = player?.id ?? address;
    await throttle(context, REPORTS, sender);
    const createdAt = clock.now();
    // A class shares one address, so a report with other words is another's.
    const mark = keyedHash(
      config,
      `report ${isoDay(createdAt)} ${gameId}`,
      JSON.stringify([sender, problem, note]),
    );
    await db.gameReport.createMany({
      data: { gameId, mark, problem, note, createdAt },
      skipDuplicates: true,
    });
    return {};
  },

  async 'admin/list_reported_games'(page, { db }) {
    const { rows, next_cursor } = await readPage(page, (window) =>
      db.game.findMany({
        where: REPORTED,
        include: {
          _count: { select: { reports: true } },
          reports: { orderBy: { createdAt: 'desc' }, take: LATEST_SHOWN },
        },
        orderBy: [{ reports: { _count: 'desc' } }, { id: 'asc' }],
        ...window,
      }),
    );
    const games = rows.map(({ id, slug, name, image, hidden, _count, reports }) => ({
      id,
      slug,
      name,
      image,
      hidden,

      reports: _count.reports,
      latest: reports.map(({ problem, note, createdAt }) => ({
        problem: problem as GameProblem,
        note,
        created_at: createdAt.toISOString(),
      })),
    }));
    return { games, total: await db.game.count({ where: REPORTED }), next_cursor };
  },

  async 'admin/dismiss_reports'({ id }, context) {
    const { slug } = await context.db.game.findUniqueOrThrow({ where: { id } });
    await audited(context, { action: 'dismiss reports', subject: `game ${slug}` }, (tx) =>
      tx.gameReport.deleteMany({ where: { gameId: id } }),
    );
    return {};
  },
} satisfies Partial<Handlers>;

export async function expireGameReports({ db, clock }: Services): Promise<void> {
  await db.gameReport.deleteMany({
    where: { createdAt: { lt: before(clock.now(), KEPT_DAYS * DAY_MS) } },
  });
}
