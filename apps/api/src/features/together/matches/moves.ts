/** Looking at a match, and moving in it. */
import { isDeepStrictEqual } from 'node:util';
import type { CheckedRequestOf, Match as WireMatch } from '@playloft/contracts';
import { matchSubscription } from '@playloft/contracts/schemas';
import type { Refusal } from '@playloft/engine/rules';
import { t } from '../../../messages';
import { refusal } from '../../../platform/failure';
import type { HallContext } from '../rooms/plugins';
import type { Subscriber } from '../rooms/sockets';
import { type Change, changeMatch } from './change';
import { heardFrom } from './clocks';
import { ended, moved } from './course';
import { isPerson, mannerOf, type Match, type Seat, seatOf, turnOf } from './match';
import { asItWas } from './replays';
import { findMoves, getMatch } from './store';
import { toWire } from './view';

type Play = CheckedRequestOf<'matches/play'>;

const REFUSALS: Record<Refusal, string> = {
  'out-of-turn': t('It is not your turn'),
  'malformed-move': t('This game has no such move'),
  'illegal-move': t('The rules do not allow that move'),
};

/** Where all choose at once, a seat's move comes within this many of those that it had seen. */
const MOST_CROSSING = 100;

export async function lookAtMatch(
  request: CheckedRequestOf<'matches/get'>,
  context: HallContext,
): Promise<WireMatch> {
  const { match_id, seat_token } = request;
  const change = await changeMatch(context, match_id, (match, nowMs) => ({
    next: seat_token ? heardFrom(match, seatOf(match, seat_token), nowMs) : match,
  }));
  return toWire(context, change, request);
}

/** Others' moves do not make hers stale, so long as it has been her turn all along. */
function objectionTo(match: Match, seat: Seat, number: number): string | undefined {
  if (match.status === 'open') return t('This match has not started');
  if (match.status === 'over') return t('This match is over');
  if (!isPerson(seat)) return t('A computer has taken your seat');
  const { turn } = mannerOf(match, seat);
  if (number > match.moveCount || number < (turn?.moves ?? match.moveCount))
    return t('The match has moved on since you saw it');
  return turn ? undefined : REFUSALS['out-of-turn'];
}

async function repeatOf(
  context: HallContext,
  match: Match,
  play: Play,
): Promise<Change | undefined> {
  const { number, seat_token, move } = play;
  const { seat } = seatOf(match, seat_token);
  const to = Math.min(match.moveCount, number + MOST_CROSSING);
  const moves = await findMoves(context.db, match.id, number, to);
  const first = moves.find((one) => one.seat === seat && one.movesSeen === number);
  // Through JSON, as the first went, which turns -0 into 0.
  if (!first || !isDeepStrictEqual(first.move, JSON.parse(JSON.stringify(move ?? null))))
    return undefined;
  // The process that took it first may have died before it could tell anyone.
  context.news.publish(match.id);
  return { next: await asItWas(context, match, first), move: first };
}

export async function playMove(play: Play, context: HallContext): Promise<WireMatch> {
  let objection: string | undefined;
  const change = await changeMatch(context, play.match_id, async (match, nowMs) => {
    const seat = seatOf(match, play.seat_token);
    objection = objectionTo(match, seat, play.number);
    if (objection) return { next: match };
    const ruling = await context.referees.judge({ ...turnOf(match, seat), move: play.move });
    if (ruling.ok) return moved(match, seat, ruling, { nowMs, movesSeen: play.number });
    if (ruling.refusal !== 'outdated') throw refusal(REFUSALS[ruling.refusal]);
    objection = t('{game} has been updated, so this match cannot go on', { game: match.game.name });
    return { next: ended(match, 'updated', nowMs) };
  });
  if (!objection) return toWire(context, change, play);
  const repeat = await repeatOf(context, change.next, play);
  if (!repeat) throw refusal(objection);
  return toWire(context, repeat, play);
}

export const followMatch: Subscriber = (services, message) => {
  const look = matchSubscription.safeParse(message).data;
  if (!look) return undefined;
  let revision = -1;
  return {
    call: 'matches/get',
    topic: look.match_id,
    async next(fresh) {
      const change = (fresh as Change | undefined) ?? {
        next: await getMatch(services.db, look.match_id),
      };
      if (change.next.revision <= revision) return undefined;
      const match = await toWire(services, change, look);
      revision = match.revision;
      look.after = match.moves;
      return match;
    },
  };
};
