/** A round: the host starts it, everyone plays one course, and the replays decide. */
import { MESSAGES } from '@playloft/contracts';
import { leastClockMs } from '@playloft/engine/rules';
import { t } from '../../../messages';
import { metaOf } from '../../../platform/arcade';
import { after, MINUTE_MS, SECOND_MS } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Handler } from '../../../platform/http/handler';
import { setupOf } from '../../../platform/recordings';
import { NOT_CASINO } from '../../games/catalogue/games';
import { drawSeed } from '../../play/runs/issue';
import { getRoomGame } from '../rooms/doors';
import { replayed } from '../rooms/runs';
import { checkHost, checkRaceWishes } from './entering';
import { changeRoom, getRoom, hasFinished, racerOf, type Room } from './room';
import { toRace } from './view';

/** Long enough for those who poll to hear of it, and still see "3, 2, 1". */
const COUNTDOWN_MS = 5 * SECOND_MS;
const LEAST_RACERS = 2;
const NO_RUN = { score: 0, won: false, tookMs: null };

/** A child cannot enter a room with a Casino game, so the host may not bring one in after her. */
async function checkForChildren(tx: Transaction, raceId: string, gameId: number): Promise<void> {
  if (await tx.game.count({ where: { id: gameId, ...NOT_CASINO } })) return;
  if (await tx.racer.count({ where: { raceId, player: { parentEmail: { not: null } } } }))
    throw refusal(t('That game does not suit everyone in this room'));
}

export const setUpRace: Handler<'races/set_up'> = async (request, context) => {
  const { race_id: id, racer_token: token } = request;
  const setup = await checkRaceWishes(context, request);
  const room = await changeRoom(context, id, async (tx, current) => {
    checkHost(current, token);
    if (current.status === 'racing') throw refusal(t('Wait until this round is over'));
    await checkForChildren(tx, id, setup.gameId);
    await tx.race.update({ where: { id }, data: { ...setup, status: 'open' } });
    await tx.racer.updateMany({ where: { raceId: id }, data: NO_RUN });
  });
  return toRace(room, token);
};

export const startRound: Handler<'races/start'> = async (request, context) => {
  const { race_id: id, racer_token: token, round } = request;
  const { arcade } = context;
  const game = await getRoomGame(context, (await getRoom(context, id)).game.slug);
  const rulesVersion = await arcade.rulesVersion(game.slug);
  const room = await changeRoom(context, id, async (tx, current) => {
    checkHost(current, token);
    if (current.round !== round || current.status === 'racing' || current.gameId !== game.id)
      return;
    if (current.racers.length < LEAST_RACERS)
      throw refusal(t('A race needs two. Invite a friend!'));
    const startsAt = after(current.now, COUNTDOWN_MS);
    const endsAt = after(startsAt, current.minutes * MINUTE_MS);
    const course = { seed: drawSeed(metaOf(arcade, game.slug)), rulesVersion, startsAt, endsAt };
    await tx.race.update({
      where: { id },
      data: { ...course, status: 'racing', round: round + 1 },
    });
    await tx.racer.updateMany({ where: { raceId: id }, data: NO_RUN });
  });
  return toRace(room, token);
};

export const stopRound: Handler<'races/stop'> = async (request, context) => {
  const { race_id: id, racer_token: token, round } = request;
  const room = await changeRoom(context, id, (tx, current) => {
    checkHost(current, token);
    const where = { id, round, endsAt: { gt: current.now } };
    return tx.race.updateMany({ where, data: { endsAt: current.now } });
  });
  return toRace(room, token);
};

/** False if her run is in already. */
function isAwaited(room: Room, token: string, round: number): boolean {
  if (room.round === round && hasFinished(racerOf(room, token))) return false;
  if (room.round !== round || room.status !== 'racing') throw refusal(t('This round is over'));
  return true;
}

export const finishRound: Handler<'races/finish'> = async (request, context) => {
  const { race_id: raceId, racer_token: token, round, ticks, log } = request;
  const found = await getRoom(context, raceId);
  const { number } = racerOf(found, token);
  if (!isAwaited(found, token, round)) return toRace(found, token);

  const recording = { ticks, log };
  const tookMs = found.now.getTime() - (found.startsAt?.getTime() ?? 0);
  if (tookMs < leastClockMs(recording)) throw refusal(MESSAGES.runTooEarly);
  const replay = { slug: found.game.slug, setup: setupOf(found), recording };
  const terms = { mayBeUnfinished: true };
  const { score, phase } = await replayed(context, { ...replay, terms }, found.rulesVersion);
  const room = await changeRoom(context, raceId, async (tx, current) => {
    if (!isAwaited(current, token, round)) return;
    const data = { score, won: phase === 'won', tookMs, heardAt: current.now };
    await tx.racer.updateMany({ where: { raceId, number }, data });
  });
  return toRace(room, token);
};
