/** What matches and challenges put in the inbox, and whom they keep apart. */
import { t } from '../../../messages';
import { isBlocked } from '../../people/accounts/blocks';
import { notify, SENDER } from '../../people/notices/notify';
import { getMatch } from '../matches/store';
import type { ChallengeAnswered, Doorman, Follower, MatchEnded, TurnBegan } from '../rooms/plugins';

export const keepBlockedApart: Doorman = async (db, playerId, otherIds) =>
  !(await isBlocked(db, playerId, otherIds));

/** Only of a slow match: in any other she is at the table. */
export const tellOfTurn: Follower<TurnBegan> = async (services, turn) => {
  const { matchId, playerId, game, path, isSlow } = turn;
  if (!isSlow) return;
  const { db } = services;
  const { seats, position } = await getMatch(db, matchId);
  const accounts = seats.filter(({ seat }) => !position.toMove.includes(seat));
  // Those who have moved need no reminder, and her own old one must not hold back a push.
  const outdated = [playerId, ...accounts.flatMap((seat) => seat.playerId ?? [])];
  await db.notice.deleteMany({
    where: { playerId: { in: outdated }, kind: 'turn', subject: matchId },
  });
  const text = t('It is your turn in {game}', { game: game.name });
  await notify(services, db, [{ playerId, kind: 'turn', subject: matchId, text, link: path }]);
};

export const clearMatchNotices: Follower<MatchEnded> = async ({ db }, { seats, path }) => {
  const playerIds = seats.flatMap(({ playerId }) => playerId ?? []);
  if (playerIds.length > 0)
    await db.notice.deleteMany({ where: { playerId: { in: playerIds }, link: path } });
};

export const tellOfAnswer: Follower<ChallengeAnswered> = async (services, answer) => {
  const { challengeId, challenger, friend, game, path } = answer;
  if (!challenger.playerId) return;
  const name = friend.playerId ? SENDER : friend.name;
  const text =
    friend.score > challenger.score
      ? t('{name} beat your challenge in {game}', { name, game: game.name })
      : t('{name} took your challenge in {game}', { name, game: game.name });
  await notify(services, services.db, [
    {
      playerId: challenger.playerId,
      kind: 'challenge',
      subject: challengeId,
      senderId: friend.playerId ?? undefined,
      text,
      link: path,
    },
  ]);
};
