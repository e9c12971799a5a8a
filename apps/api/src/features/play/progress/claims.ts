/** Achievements from play that had no ticket: a visitor's runs, games without coins, and worlds. */
import type { Badge, CheckedRequestOf } from '@playloft/contracts';
import {
  checkSetup,
  type Feats,
  isLocalSetup,
  isRealAttempt,
  type Meta,
} from '@playloft/engine/rules';
import { t } from '../../../messages';
import { metaOf } from '../../../platform/arcade';
import { HOUR_MS } from '../../../platform/clock';
import { busy, Failure, refusal } from '../../../platform/failure';
import type { Handler, PlayerContext } from '../../../platform/http/handler';
import { pack } from '../../../platform/recordings';
import { type Limit, throttle } from '../../../platform/throttle';
import { getBuiltInGame } from '../../games/catalogue/games';
import { lockPlayer } from '../../people/accounts/players';
import { post } from '../coins/ledger';
import { FAULT_MESSAGES } from '../runs/verify';
import { asPaid, nearer, postingsFor } from './award';
import { badgesOf } from './badges';
import { writeChanges } from './standing';

const CLAIMS: Limit = { name: 'claim-achievements', most: 120, windowMs: HOUR_MS };

/**
 * She chose the seed and had all the time she liked, so these pay no more than this in her
 * account's life. A badge beyond it is paid when a recorded run earns it again.
 */
const MOST_CLAIMED_COINS = 300;

function grant(context: PlayerContext, meta: Meta, feats: Feats): Promise<Badge[]> {
  const { db, clock, player } = context;
  const place = { playerId: player.id, game: meta.slug };
  return db.$transaction(async (tx) => {
    await lockPlayer(tx, player.id);
    const owned = await tx.badge.findMany({ where: place });
    const claimed = await tx.badge.aggregate({
      where: { playerId: player.id, runId: null },
      _sum: { coins: true },
    });
    let room = MOST_CLAIMED_COINS - (claimed._sum.coins ?? 0);
    const badges = [];
    for (const badge of badgesOf(meta).map((one) => asPaid(context, one))) {
      const isOwned = owned.some(({ achievement }) => achievement === badge.id);
      if (isOwned || (feats[badge.id] ?? 0) < badge.goal) continue;
      const coins = badge.coins <= room ? badge.coins : 0;
      room -= coins;
      badges.push({ ...badge, coins });
    }
    const before = await tx.gameProgress.findUnique({ where: { playerId_game: place } });
    const inGame = {
      lastDay: before?.lastDay?.toISOString() ?? null,
      nearest: nearer(before?.nearest as Feats | undefined, feats),
    };
    const change = {
      playerId: player.id,
      slug: meta.slug,
      at: clock.now(),
      runId: null,
      inGame,
      badges,
      quests: [],
    };
    await writeChanges(tx, [change]);
    for (const posting of postingsFor(change)) await post(tx, posting);
    return badges;
  });
}

async function replayClaim(
  { arcade }: PlayerContext,
  meta: Meta,
  claim: CheckedRequestOf<'user/claim_achievements'>,
): Promise<Feats> {
  const { slug, name, fairness = {} } = meta;
  if (meta.keepsWorld) throw refusal(t('{game} has no runs', { game: name }));
  if (claim.rules_version !== (await arcade.rulesVersion(slug)))
    throw refusal(t('{game} was updated since this run, so it cannot be checked', { game: name }));
  const check = checkSetup(meta, claim);
  if (!check.ok) throw new Failure(400, check.message);
  if (isLocalSetup(meta, check.setup)) throw refusal(t('A shared game earns no achievements'));

  // As it was played, with no defaults: a run from before an option was added does not name it.
  const { level, options, seed, ticks, log } = claim;
  const replay = { slug, setup: { level, options, seed }, recording: { ticks, log } };
  const verdict = await arcade.replay({ ...replay, terms: { freeHelp: true } }).catch((error) => {
    const missing = Object.keys(meta.options).find((option) => !Object.hasOwn(options, option));
    // A busy server must say so, or the device would give up a good run.
    if (!missing || error instanceof Failure) throw error;
    throw new Failure(400, `Option "${missing}" is missing`);
  });
  if (!verdict.ok)
    throw verdict.fault === 'too-slow' ? busy() : refusal(FAULT_MESSAGES[verdict.fault]);
  return (isRealAttempt(fairness, verdict) && verdict.feats) || {};
}

/** With no ticket to bound its work, each player has one replay under way in a process. */
const claiming = new Set<string>();

export const claimAchievements: Handler<'user/claim_achievements'> = async (claim, context) => {
  const { db, arcade, player } = context;
  await throttle(context, CLAIMS, player.id);
  const game = await getBuiltInGame(db, claim.navigate);
  const meta = metaOf(arcade, game.slug);
  if (claiming.has(player.id))
    throw new Failure(429, t('Another run of yours is being checked'), 5);
  claiming.add(player.id);
  const feats = await replayClaim(context, meta, claim).finally(() => claiming.delete(player.id));

  // A public replay gives away its seed and its moves.
  const { hash } = await pack({ gameId: game.id, level: claim.level }, claim);
  const original = { seed: claim.seed, playerId: { not: player.id } };
  if (await db.recording.count({ where: { hash, run: original } }))
    throw refusal(t('This run is another player’s'));
  return { badges: await grant(context, meta, feats) };
};

export const noteWorldAchievements: Handler<'user/note_world_achievements'> = async (
  { navigate, ids },
  context,
) => {
  const meta = metaOf(context.arcade, (await getBuiltInGame(context.db, navigate)).slug);
  if (!meta.keepsWorld) throw refusal(t('{game} keeps no world', { game: meta.name }));
  const earned = badgesOf(meta).filter(({ id }) => ids.includes(id));
  const feats = Object.fromEntries(earned.map(({ id, goal }) => [id, goal]));
  return { badges: await grant(context, meta, feats) };
};
