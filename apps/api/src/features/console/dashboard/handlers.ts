import type { DayFigures } from '@playloft/contracts';
import { range } from '@playloft/engine/rules';
import { after, before, DAY_MS, isoDay, startOfDay } from '../../../platform/clock';
import type { Handler, Handlers } from '../../../platform/http/handler';
import { formatMoney } from '../../../platform/money';
import type { Services } from '../../../services';
import { LISTED } from '../../games/catalogue/games';
import { REPORTED } from '../../games/upkeep/reports';
import { faultsOf } from './faults';

type Figure = Exclude<keyof DayFigures, 'day'>;

/** Plays lie in their marks for a week, and after that in the tallies. */
async function figuresSince({ db, config }: Services, start: Date): Promise<Map<string, number>> {
  const rows = await db.$queryRaw<{ key: string; total: number }[]>`
    SELECT to_char(day, 'YYYY-MM-DD') || ' ' || name AS key, sum(count)::float8 AS total FROM (
      SELECT day, name, count FROM tallies WHERE day >= ${isoDay(start)}::date
      UNION ALL SELECT day, 'plays', count(*) FROM play_marks GROUP BY 1
      UNION ALL SELECT finished_at::date, 'players', count(DISTINCT player_id) FROM runs
        WHERE finished_at >= ${start} GROUP BY 1
      UNION ALL SELECT created_at::date, 'sign_ups', count(*) FROM players
        WHERE created_at >= ${start} GROUP BY 1
      UNION ALL SELECT created_at::date, 'coins', sum(amount) FROM ledger
        WHERE created_at >= ${start} AND amount > 0 AND NOT is_spending(reason) GROUP BY 1
      UNION ALL SELECT paid_at::date, 'sales', sum(total_minor) FROM orders
        WHERE paid_at >= ${start} AND status = 'paid' AND currency = ${config.STORE_CURRENCY}
          AND NOT (is_test AND ${config.isProduction})
        GROUP BY 1
    ) figures GROUP BY day, name`;
  return new Map(rows.map(({ key, total }) => [key, total]));
}

const getDashboard: Handler<'admin/get_dashboard'> = async ({ days }, context) => {
  const { db, config, clock, jobs, staff } = context;
  const now = clock.now();
  const start = before(startOfDay(now), (days - 1) * DAY_MS);
  const figures = await figuresSince(context, start);
  const currency = config.STORE_CURRENCY;

  function figuresOn(day: string): DayFigures {
    const of = (name: Figure): number => figures.get(`${day} ${name}`) ?? 0;
    return {
      day,
      plays: of('plays'),
      players: of('players'),
      sign_ups: of('sign_ups'),
      coins: of('coins'),
      refused_runs: of('refused_runs'),
      sales: staff.role === 'admin' ? formatMoney(of('sales'), currency) : null,
      failed_mail: of('failed_mail'),
    };
  }
  return {
    days: range(days).map((index) => figuresOn(isoDay(after(start, index * DAY_MS)))),
    currency,
    faults: staff.role === 'admin' ? await faultsOf(context) : [],
    totals: { players: await db.player.count(), games: await db.game.count({ where: LISTED }) },
    waiting: {
      messages: await db.message.count({ where: { status: 'new' } }),
      events: await db.event.count({ where: { endsAt: { lte: now }, finalAt: null } }),
      prizes: await db.award.count({ where: { status: 'claimed' } }),
      reported_games: staff.role === 'admin' ? await db.game.count({ where: REPORTED }) : 0,
      mail: (await jobs.findJobs('mail', { queued: true })).length,
    },
  };
};

export const dashboardConsole = { 'admin/get_dashboard': getDashboard } satisfies Partial<Handlers>;
