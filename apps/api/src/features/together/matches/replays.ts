/** Playing a match again from its rows, and how long those are kept. */
import { at } from '@playloft/engine/rules';
import { t } from '../../../messages';
import { before, DAY_MS, HOUR_MS } from '../../../platform/clock';
import { refusal } from '../../../platform/failure';
import type { Context, Handler } from '../../../platform/http/handler';
import type { Retelling } from '../../../platform/referees';
import { type Limit, SCHOOL, throttle } from '../../../platform/throttle';
import type { Services } from '../../../services';
import { dealOf, type Match, type PlayedMove } from './match';
import { getMatch } from './store';
import { eyesOf, seenIn } from './view';

const KEPT_DAYS = 90;
const RETELLINGS: Limit = { name: 'retell-match', most: 4 * SCHOOL, windowMs: HOUR_MS };

async function retell(
  context: Context,
  match: Match,
  { count, viewer }: { count: number; viewer: number | null },
): Promise<Retelling & { seats: number[] }> {
  await throttle(context, RETELLINGS, context.address);
  const moves = await context.db.matchMove.findMany({
    where: { matchId: match.id, number: { lt: count } },
    select: { seat: true, move: true },
    orderBy: { number: 'asc' },
  });
  const { rulesVersion } = match.position;
  const retelling = await context.referees.retell({
    ...dealOf(match),
    rulesVersion,
    moves,
    viewer,
  });
  if (!retelling)
    throw refusal(
      t('This match was played on an older version of {game}', { game: match.game.name }),
    );
  return { ...retelling, seats: moves.map(({ seat }) => seat) };
}

/** The match as it stood straight after a move. */
export async function asItWas(context: Context, match: Match, move: PlayedMove): Promise<Match> {
  const { revision, manners } = move.aftermath;
  const moveCount = move.number + 1;
  const isLatest = moveCount === match.moveCount;
  if (isLatest && (revision === match.revision || match.position.places)) return match;
  const position = isLatest
    ? match.position
    : (await retell(context, match, { count: moveCount, viewer: null })).last;
  const seats = match.seats.map((seat) => ({ ...seat, place: null, ratingChange: null }));
  const unfinished = { status: 'playing', ending: null, rematchId: null } as const;
  return { ...match, ...unfinished, revision, manners, moveCount, position, seats };
}

export const getMatchReplay: Handler<'matches/get_replay'> = async (request, context) => {
  const match = await getMatch(context.db, request.match_id);
  const viewer = eyesOf(match, request);
  if (match.status !== 'over') throw refusal(t('This match is not over yet'));
  if (match.moveCount === 0) throw refusal(t('No move was made in this match'));
  const { first, films, seats } = await retell(context, match, { count: match.moveCount, viewer });
  return {
    seen: seenIn(first, viewer),
    to_move: first.toMove,
    turns: films.map((film, number) => ({ number, seat: at(seats, number), film })),
  };
};

export async function expireMatches({ db, clock }: Services): Promise<void> {
  const dayAgo = before(clock.now(), DAY_MS);
  const longAgo = before(clock.now(), KEPT_DAYS * DAY_MS);
  await db.match.deleteMany({
    where: {
      status: 'over',
      OR: [{ endedAt: { lt: longAgo } }, { endedAt: { lt: dayAgo }, moveCount: 0 }],
    },
  });
  // A match's first move shows whether it has been done, which saves a look at all the others.
  await db.$executeRaw`
    UPDATE match_moves SET aftermath = NULL WHERE match_id IN (
      SELECT id FROM matches JOIN match_moves first ON first.match_id = id AND first.number = 0
      WHERE status = 'over' AND ended_at < ${dayAgo} AND first.aftermath IS NOT NULL)`;
}
