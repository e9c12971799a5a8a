/** All that the site holds about a player: as a download, and its deletion. */
import type { Database, Player, Transaction } from '../../../platform/database/client';
import { queueMail } from '../../../platform/mail/outbox';
import type { Services } from '../../../services';
import { erasedChildLetter } from './letters';
import { unpack } from '../../../platform/recordings';

const GAME = { select: { slug: true } };
/** Another player's id is hers alone. */
const NAME = { select: { name: true } };

/** The most recent of a player's recordings that a download holds. */
const MAX_RECORDINGS = 200;

async function recordingsOf(db: Database, playerId: string): Promise<object[]> {
  const recordings = await db.recording.findMany({
    where: { run: { playerId } },
    orderBy: { run: { finishedAt: 'desc' } },
    take: MAX_RECORDINGS,
  });
  return Promise.all(
    recordings.map(async (recording) => ({ runId: recording.runId, ...(await unpack(recording)) })),
  );
}

/** Only her own, since another's may be a secret. */
function matchMovesOf(db: Database, playerId: string): Promise<object[]> {
  return db.$queryRaw`
    SELECT match_id AS "matchId", number, move FROM match_moves JOIN match_seats USING (match_id, seat)
    WHERE player_id = ${playerId}::uuid ORDER BY match_id, number`;
}

/** An unproved address may be someone else's, and so may its subscription. */
function subscriptionOf({ email, emailVerified }: Player): { email: { in: string[] } } {
  return { email: { in: email && emailVerified ? [email] : [] } };
}

export async function exportPlayer(db: Database, player: Player): Promise<Record<string, unknown>> {
  const account = await db.player.findUniqueOrThrow({
    where: { id: player.id },
    omit: { passwordHash: true, nameKey: true, unpaidReferrerId: true },
    include: {
      identities: { omit: { playerId: true } },
      logins: { select: { expiresAt: true, push: { select: { endpoint: true } } } },
      saves: { omit: { playerId: true, gameId: true }, include: { game: GAME } },
      worlds: { omit: { playerId: true, gameId: true }, include: { game: GAME } },
      sdkSaves: { select: { key: true, json: true, savedAt: true, game: GAME } },
      unverifiedScores: { select: { score: true, reachedAt: true, game: GAME } },
      favourites: { select: { addedAt: true, game: GAME } },
      reactions: { select: { liked: true, game: GAME } },
      runs: { omit: { playerId: true, gameId: true, arrival: true }, include: { game: GAME } },
      ledger: { select: { amount: true, reason: true, note: true, createdAt: true } },
      // With no token, secret or position: those would show hidden cards, or give her place away.
      matchSeats: {
        omit: { playerId: true, token: true },
        include: { match: { select: { game: GAME, status: true, ending: true, createdAt: true } } },
      },
      ratings: { omit: { playerId: true, gameId: true }, include: { game: GAME } },
      racers: { omit: { playerId: true, token: true } },
      challengeAttempts: {
        omit: { playerId: true, token: true },
        include: { challenge: { select: { game: GAME, level: true, createdAt: true } } },
      },
      career: { omit: { playerId: true } },
      gameProgress: { omit: { playerId: true } },
      badges: { omit: { playerId: true } },
      questsDone: { omit: { playerId: true } },
      looks: { omit: { playerId: true } },
      friendCard: { omit: { playerId: true } },
      presence: { omit: { playerId: true } },
      friendLinks: { select: { other: NAME, approved: true, since: true, askedAt: true } },
      blocks: { select: { other: NAME } },
      notices: {
        select: { kind: true, text: true, sender: NAME, link: true, read: true, createdAt: true },
      },
      entrances: { omit: { playerId: true } },
      awards: { omit: { playerId: true } },
      messages: {
        omit: { playerId: true, reportedId: true },
        include: { replies: { omit: { author: true } } },
      },
      cart: { select: { product: { select: { slug: true } } } },
      orders: { omit: { playerId: true, checkoutUrl: true }, include: { items: true } },
    },
  });
  return {
    ...account,
    recordings: await recordingsOf(db, player.id),
    matchMoves: await matchMovesOf(db, player.id),
    newsletter: await db.subscriber.findFirst({
      where: subscriptionOf(player),
      omit: { id: true },
    }),
  };
}

/** Everything that refers to a player goes with her row, by foreign keys. Orders lose their buyer, and seats their sitter. */
export async function erasePlayer(
  services: Services,
  tx: Transaction,
  player: Player,
): Promise<void> {
  await tx.subscriber.deleteMany({ where: subscriptionOf(player) });
  // The audit log is kept for good, and would keep the names that staff have given her.
  await tx.auditEntry.updateMany({ where: { subject: player.id }, data: { changes: [] } });
  await tx.challengeLink.deleteMany({
    where: { attempts: { some: { number: 0, playerId: player.id } } },
  });
  const { count } = await tx.player.deleteMany({ where: { id: player.id } });
  const to = player.parentEmail;
  if (to && count > 0) await queueMail(services, tx, erasedChildLetter(to, player));
}
