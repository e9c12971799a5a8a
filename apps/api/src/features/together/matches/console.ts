/** What staff and Prometheus see of matches. */
import { before, HOUR_MS } from '../../../platform/clock';
import { containing, type Prisma } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import type { SiteGauge } from '../../../platform/metrics';
import { readPage } from '../../../platform/paging';
import type { Services } from '../../../services';
import { attributionOf, audit } from '../../people/staff/audit';
import type { TogetherPlugins } from '../rooms/plugins';
import { changeMatch } from './change';
import { ended } from './course';
import { findMatches } from './store';
import { toSummary } from './view';

function countRaces({ db, clock }: Services): Promise<number> {
  const changedAt = { gt: before(clock.now(), HOUR_MS) };
  return db.race.count({ where: { round: { gt: 0 }, changedAt } });
}

function liveMatching(query: string): Prisma.MatchWhereInput {
  const name = containing(query);
  const OR = [
    { code: query.toUpperCase() },
    { game: { name } },
    { seats: { some: { OR: [{ player: { name } }, { playerId: null, nickname: name }] } } },
  ];
  return { status: { in: ['open', 'playing'] }, ...(query && { OR }) };
}

export function matchConsole(
  plugins: TogetherPlugins,
): Pick<Handlers, 'admin/list_matches' | 'admin/end_match'> {
  return {
    'admin/list_matches': async (request, context) => {
      const { db, clock } = context;
      const where = liveMatching(request.query);
      const { rows, next_cursor } = await readPage(request, (window) =>
        findMatches(db, { where, orderBy: [{ createdAt: 'desc' }, { id: 'asc' }], ...window }),
      );
      return {
        matches: rows.map((match) => toSummary(match, { tokens: [] }, clock.now())),
        total: await db.match.count({ where }),
        next_cursor,
      };
    },
    'admin/end_match': async ({ match_id, reason }, context) => {
      const entry = { ...attributionOf(context, reason), action: 'end match', subject: match_id };
      await changeMatch({ ...context, plugins }, match_id, (match, nowMs) => {
        if (match.status === 'over') throw refusal('This match is over already');
        return { next: ended(match, 'stopped', nowMs), also: (tx) => audit(context, tx, entry) };
      });
      return {};
    },
  };
}

export const roomGauges: SiteGauge[] = [
  {
    name: 'playloft_matches_open',
    help: 'Matches of the whole site that wait for players',
    read: ({ db }) => db.match.count({ where: { status: 'open' } }),
  },
  {
    name: 'playloft_matches_playing',
    help: 'Matches of the whole site that are being played',
    read: ({ db }) => db.match.count({ where: { status: 'playing' } }),
  },
  {
    name: 'playloft_races',
    help: 'Rooms of the whole site that have raced in the last hour',
    read: countRaces,
  },
  {
    name: 'playloft_sockets',
    help: 'Sockets that follow a room through this process',
    read: async ({ news }) => news.listenerCount(),
  },
];
