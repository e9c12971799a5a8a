/** What people do at a table besides moving: resign, agree a draw, ask for a rematch, show an emote. */
import {
  type CheckedRequestOf,
  EMOTE_PAUSE_MS,
  EMOTES,
  type Match as WireMatch,
} from '@playloft/contracts';
import { t } from '../../../messages';
import { SECOND_MS } from '../../../platform/clock';
import { Failure, refusal } from '../../../platform/failure';
import { wardrobeOf } from '../../play/looks/wardrobe';
import { countOpening, getRoomGame } from '../rooms/doors';
import { type HallContext, mayMeet } from '../rooms/plugins';
import { announce, type Change, changeMatch } from './change';
import { allEqual, departed, ended, withSeat } from './course';
import { isPerson, mannerOf, type Match, type Seat, seatOf, withManner } from './match';
import { COMPUTER, draftMatch, newSeat } from './opening';
import { insertMatch } from './store';
import { toWire } from './view';

type Seated = CheckedRequestOf<'matches/resign'>;

function asSeat(
  context: HallContext,
  { match_id, seat_token }: Seated,
  decide: (match: Match, seat: Seat, nowMs: number) => Change | Promise<Change>,
): Promise<Change> {
  return changeMatch(context, match_id, (match, nowMs) =>
    decide(match, seatOf(match, seat_token), nowMs),
  );
}

export async function resign(request: Seated, context: HallContext): Promise<WireMatch> {
  const change = await asSeat(context, request, (match, seat, nowMs) => {
    const isOut = match.status === 'over' || seat.departure !== null;
    return { next: isOut ? match : departed(match, seat, 'resigned', nowMs) };
  });
  const hasSeat = change.next.seats.some(({ token }) => token === request.seat_token);
  return toWire(context, change, hasSeat ? request : {});
}

export async function offerDraw(
  request: CheckedRequestOf<'matches/draw'>,
  context: HallContext,
): Promise<WireMatch> {
  const change = await asSeat(context, request, (match, { seat }, nowMs) => {
    if (match.ending === 'agreed' && request.agree) return { next: match };
    if (match.status !== 'playing') throw refusal(t('This match is not being played'));
    if (!match.seats.every(isPerson)) throw refusal(t('A computer never agrees to a draw'));
    if (!request.agree) {
      const manners = match.manners.map((manner) => ({ ...manner, offersDraw: false }));
      return { next: { ...match, manners } };
    }
    const offered = withManner(match, seat, { offersDraw: true, offeredAt: match.moveCount });
    const isAgreed = offered.manners.every((manner) => manner.offersDraw);
    const { offersDraw, offeredAt } = mannerOf(match, { seat });
    if (!isAgreed && !offersDraw && offeredAt === match.moveCount)
      throw refusal(t('You can offer a draw again after the next move'));
    return { next: isAgreed ? ended(offered, 'agreed', nowMs, allEqual(match)) : offered };
  });
  return toWire(context, change, request);
}

async function hasEmote(
  { db, config }: HallContext,
  { playerId }: Seat,
  name: string,
): Promise<boolean> {
  if (EMOTES.some((usual) => usual === name)) return true;
  if (!playerId || !config.flags.coins) return false;
  return (await wardrobeOf(db, playerId)).emotes.includes(name);
}

export async function showEmote(
  request: CheckedRequestOf<'matches/emote'>,
  context: HallContext,
): Promise<WireMatch> {
  const change = await asSeat(context, request, async (match, seat, nowMs) => {
    if (!(await hasEmote(context, seat, request.emote)))
      throw refusal(t('You do not have that emote'));
    // One who has been blocked since the match began is not told.
    if (!(await mayMeet(context, context.db, seat.playerId ?? undefined, match.seats)))
      return { next: match };
    const { emote } = mannerOf(match, seat);
    if (emote && nowMs < emote.atMs + EMOTE_PAUSE_MS)
      throw new Failure(429, t('One emote at a time, please'), EMOTE_PAUSE_MS / SECOND_MS);
    return { next: withManner(match, seat.seat, { emote: { name: request.emote, atMs: nowMs } }) };
  });
  return toWire(context, change, request);
}

/** Everyone moves one seat round. A seat that a computer took over stays its own. */
async function rematchOf(context: HallContext, match: Match, nowMs: number): Promise<Match> {
  const game = await getRoomGame(context, match.game.slug);
  await countOpening(context);
  let rematch = await draftMatch(context, game, match, 'rematch');
  for (const seat of match.seats) {
    const number = (seat.seat + 1) % match.size;
    rematch = withSeat(
      rematch,
      newSeat(isPerson(seat) ? seat : COMPUTER, number, seat.computer),
      nowMs,
    );
  }
  return rematch;
}

export async function askForRematch(request: Seated, context: HallContext): Promise<WireMatch> {
  let rematch: Match | undefined;
  const change = await asSeat(context, request, async (match, seat, nowMs) => {
    rematch = undefined;
    if (match.status !== 'over' || match.seats.length < match.size)
      throw refusal(t('A rematch follows a finished match'));
    if (match.rematchId) return { next: match };
    const others = match.seats.filter((other) => other !== seat);
    if (
      !isPerson(seat) ||
      !(await mayMeet(context, context.db, seat.playerId ?? undefined, others))
    )
      throw refusal(t('There can be no rematch'));
    const asked = withManner(match, seat.seat, { wantsRematch: true });
    if (match.seats.some((one) => isPerson(one) && !mannerOf(asked, one).wantsRematch))
      return { next: asked };
    const made = await rematchOf(context, match, nowMs);
    rematch = made;
    return { next: { ...asked, rematchId: made.id }, also: (tx) => insertMatch(tx, made) };
  });
  if (rematch) await announce(context, undefined, rematch);
  return toWire(context, change, request);
}
