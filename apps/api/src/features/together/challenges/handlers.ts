/** Making a challenge link, and answering one. */
import { randomUUID } from 'node:crypto';
import {
  type ChallengeLinkCallPath,
  challengePath,
  type ChallengeReceipt,
  type CheckedRequestOf,
} from '@playloft/contracts';
import { t } from '../../../messages';
import { metaOf } from '../../../platform/arcade';
import { refusal } from '../../../platform/failure';
import type { Context, Handler, Handlers } from '../../../platform/http/handler';
import { pack, setupOf } from '../../../platform/recordings';
import { checkSuitable, countOpening, getRoomGame } from '../rooms/doors';
import { isViewer, type Member, nameOf, newMember } from '../rooms/people';
import { type HallContext, inHall, mayMeet, tell, type TogetherPlugins } from '../rooms/plugins';
import { checkCourse, replayed } from '../rooms/runs';
import { challengerOf, getChallenge, getLink, isSealed, listOwnChallenges } from './links';

const MOST_ANSWERS = 200;

type Scorer = Member & { token: string; score: number };

function toReceipt(
  { config }: Context,
  id: string,
  { token, nickname, score }: Scorer,
): ChallengeReceipt {
  return { challenge_id: id, url: config.PUBLIC_URL + challengePath(id), token, nickname, score };
}

/** A link to a contest's course would let friends practise it, so it waits until that closes. */
async function sealOn(
  { db, clock, player }: Context,
  gameId: number,
  seed: number,
): Promise<Date | null> {
  const where = { gameId, seed, sealedUntil: { gt: clock.now() } };
  const run = player && (await db.run.findFirst({ where: { ...where, playerId: player.id } }));
  return run?.sealedUntil ?? null;
}

const createChallenge: Handler<'challenges/create'> = async (request, context) => {
  const { db, clock, arcade } = context;
  const { seed, casual, ticks, log } = request;
  const { id: gameId, slug } = await getRoomGame(context, request.navigate);
  const setup = { ...checkCourse(context, slug, request), seed };
  const recording = { ticks, log };
  const { score } = await replayed(context, {
    slug,
    setup,
    recording,
    terms: { freeHelp: casual },
  });
  await countOpening(context);

  const showsGhost = metaOf(arcade, slug).fairness?.retries;
  const packed = showsGhost ? await pack({ gameId, level: setup.level }, recording) : undefined;
  const challenger = { ...newMember(context, request.nickname), score };
  const { player: _player, ...attempt } = challenger;
  const { id } = await db.challengeLink.create({
    data: {
      ...setup,
      id: randomUUID(),
      gameId,
      casual,
      rulesVersion: await arcade.rulesVersion(slug),
      ghost: packed ? new Uint8Array(packed.log) : null,
      ghostTicks: ticks,
      opensAt: await sealOn(context, gameId, seed),
      createdAt: clock.now(),
      attempts: { createMany: { data: [{ ...attempt, number: 0 }] } },
    },
  });
  return toReceipt(context, id, challenger);
};

async function answerChallenge(
  { challenge_id: challengeId, token, nickname, ticks, log }: CheckedRequestOf<'challenges/answer'>,
  context: HallContext,
): Promise<ChallengeReceipt> {
  const { db, clock, player, plugins } = context;
  const link = await getLink(db, challengeId);
  const { game } = link;
  const challenger = challengerOf(link);
  const caller = { tokens: [token], playerId: player?.id };
  checkSuitable(context, game);
  if (isViewer(challenger, caller))
    throw refusal(t('This is your own challenge. Send it to a friend!'));
  if (isSealed(link, clock.now()) || !(await mayMeet(context, db, player?.id, [challenger])))
    throw refusal(t('This challenge is not open'));
  const replay = { slug: game.slug, setup: setupOf(link), recording: { ticks, log } };
  const terms = { freeHelp: link.casual };
  const { score } = await replayed(context, { ...replay, terms }, link.rulesVersion);

  const { friend, isBest } = await db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM challenge_links WHERE id = ${challengeId}::uuid FOR NO KEY UPDATE`;
    const { attempts } = await getLink(tx, challengeId);
    const earlier = attempts.find((attempt) => isViewer(attempt, caller));
    if (earlier) {
      await tx.challengeAttempt.updateMany({
        where: { challengeId, number: earlier.number },
        data: { score: Math.max(score, earlier.score), tries: { increment: 1 } },
      });
      return { friend: { ...earlier, score }, isBest: score > earlier.score };
    }
    if (attempts.length > MOST_ANSWERS)
      throw refusal(t('This challenge has all the answers it can hold'));
    const newcomer = { ...newMember(context, nickname, attempts), score };
    const { player: _player, ...attempt } = newcomer;
    const number = (attempts.at(-1)?.number ?? 0) + 1;
    await tx.challengeAttempt.create({ data: { ...attempt, challengeId, number } });
    return { friend: newcomer, isBest: true };
  });
  if (isBest) {
    await tell(context, plugins.challengeAnswered, {
      challengeId,
      game,
      path: challengePath(challengeId),
      challenger: {
        playerId: challenger.playerId,
        name: nameOf(challenger),
        score: challenger.score,
      },
      friend: { playerId: friend.playerId, name: nameOf(friend), score },
    });
  }
  return toReceipt(context, challengeId, friend);
}

export function challengeLinkHandlers(
  plugins: TogetherPlugins,
): Pick<Handlers, ChallengeLinkCallPath> {
  return {
    'challenges/create': createChallenge,
    'challenges/get': getChallenge,
    'challenges/answer': inHall(plugins, answerChallenge),
    'challenges/list_mine': listOwnChallenges,
  };
}
