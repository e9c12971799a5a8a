/** A challenge link as it is stored and shown. */
import type { ChallengeLink, ChallengeSummary } from '@playloft/contracts';
import { at } from '@playloft/engine/rules';
import { t } from '../../../messages';
import { before, DAY_MS } from '../../../platform/clock';
import type { Database, Prisma } from '../../../platform/database/client';
import { notFound } from '../../../platform/failure';
import type { Handler } from '../../../platform/http/handler';
import { setupOf, unpack } from '../../../platform/recordings';
import type { Services } from '../../../services';
import { CARD, LISTED, toTile } from '../../games/catalogue/games';
import { toPerson, type Viewer, WITH_PLAYER } from '../rooms/people';

const KEPT_DAYS = 30;
const MOST_LISTED = 20;

const WHOLE = {
  game: { select: CARD },
  attempts: { include: WITH_PLAYER, orderBy: { number: 'asc' } },
} satisfies Prisma.ChallengeLinkInclude;

export type Link = Prisma.ChallengeLinkGetPayload<{ include: typeof WHOLE }>;
export type Attempt = Link['attempts'][number];

export function findLink(db: Pick<Database, 'challengeLink'>, id: string): Promise<Link | null> {
  return db.challengeLink.findFirst({ where: { id, game: LISTED }, include: WHOLE });
}

export async function getLink(db: Pick<Database, 'challengeLink'>, id: string): Promise<Link> {
  const link = await findLink(db, id);
  if (!link) throw notFound(t('There is no such challenge. It may have expired.'));
  return link;
}

export function challengerOf({ attempts }: Link): Attempt {
  return at(attempts, 0);
}

export function isSealed({ opensAt }: Link, now: Date): boolean {
  return opensAt !== null && opensAt > now;
}

function toSummary(link: Link, viewer: Viewer, now: Date): ChallengeSummary {
  const toAttempt = (attempt: Attempt): ChallengeSummary['challenger'] => ({
    ...toPerson(attempt, viewer),
    score: attempt.score,
    tries: attempt.tries,
  });
  const answers = link.attempts.slice(1).map(toAttempt);
  return {
    challenge_id: link.id,
    game: toTile(link.game, now),
    challenger: toAttempt(challengerOf(link)),
    answers: answers.sort((one, other) => other.score - one.score),
    created_at: link.createdAt.toISOString(),
  };
}

async function courseOf({ arcade }: Services, link: Link): Promise<ChallengeLink['course']> {
  const { rulesVersion, casual, ghost, ghostTicks } = link;
  if (rulesVersion !== (await arcade.rulesVersion(link.game.slug))) return null;
  const run = ghost && (await unpack({ ticks: ghostTicks, log: ghost }));
  return { ...setupOf(link), rules_version: rulesVersion, casual, ghost: run };
}

export const getChallenge: Handler<'challenges/get'> = async (request, context) => {
  const { db, clock, player } = context;
  const link = await getLink(db, request.challenge_id);
  const opensAt = isSealed(link, clock.now()) ? link.opensAt : null;
  return {
    ...toSummary(link, { tokens: [request.token], playerId: player?.id }, clock.now()),
    opens_at: opensAt?.toISOString() ?? null,
    course: opensAt ? null : await courseOf(context, link),
  };
};

export const listOwnChallenges: Handler<'challenges/list_mine'> = async ({ tokens }, context) => {
  const { db, clock, player } = context;
  const own = [{ token: { in: tokens } }, ...(player ? [{ playerId: player.id }] : [])];
  const links = await db.challengeLink.findMany({
    where: { attempts: { some: { OR: own } }, game: LISTED },
    include: WHOLE,
    orderBy: { createdAt: 'desc' },
    take: MOST_LISTED,
  });
  const viewer = { tokens, playerId: player?.id };
  return { challenges: links.map((link) => toSummary(link, viewer, clock.now())) };
};

export async function expireChallengeLinks({ db, clock }: Services): Promise<void> {
  const old = { lt: before(clock.now(), KEPT_DAYS * DAY_MS) };
  await db.challengeLink.deleteMany({
    where: { createdAt: old, OR: [{ opensAt: null }, { opensAt: old }] },
  });
}
