/** What added games save in a player's account. A tab never replaces a save that it has not seen. */
import { SDK_LIMITS } from '@playloft/contracts';
import { before, MINUTE_MS } from '../../../platform/clock';
import type { SdkSave } from '../../../platform/database/client';
import { Failure, refusal } from '../../../platform/failure';
import type { Handler } from '../../../platform/http/handler';
import { type Limit, throttle } from '../../../platform/throttle';
import { getAddedGame } from './added-game';

const WRITES: Limit = { name: 'sdk saves', most: 120, windowMs: MINUTE_MS };
/** Over all games, so that one account cannot fill the disk through a large catalogue. */
const MAX_ACCOUNT_BYTES = 50 * 2 ** 20;

function checkJson(json: string): void {
  try {
    JSON.parse(json);
  } catch {
    throw new Failure(400, 'json must be a value written as JSON');
  }
}

/** A device that played without reaching the account has read no revision, so time decides. */
function mayReplace(
  old: SdkSave,
  savedAt: Date,
  follows?: { revision: number; tab: string },
): boolean {
  if (!follows) return old.savedAt <= savedAt;
  return old.revision === follows.revision || old.tab === follows.tab;
}

export const getSaves: Handler<'sdk/get_saves'> = async ({ navigate }, { db, clock, player }) => {
  const game = await getAddedGame(db, navigate);
  const rows = await db.sdkSave.findMany({ where: { playerId: player.id, gameId: game.id } });
  const ageOf = (savedAt: Date): number => Math.max(0, +clock.now() - +savedAt);
  return {
    saves: rows.map(({ key, json, revision, savedAt }) => ({
      key,
      json,
      revision,
      age_ms: ageOf(savedAt),
    })),
  };
};

export const putSaves: Handler<'sdk/put_saves'> = async ({ navigate, saves }, context) => {
  const { db, clock, player } = context;
  for (const { json } of saves) checkJson(json);
  await throttle(context, WRITES, player.id);
  const { id: gameId } = await getAddedGame(db, navigate);

  return db.$transaction(async (tx) => {
    // Her saves take turns, so that two at once cannot pass the limits together.
    await tx.$executeRaw`SELECT FROM players WHERE id = ${player.id}::uuid FOR NO KEY UPDATE`;
    const overtaken: string[] = [];
    for (const { key, json, age_ms, follows } of saves) {
      const place = { playerId: player.id, gameId, key };
      const where = { playerId_gameId_key: place };
      const data = { json, savedAt: before(clock.now(), age_ms), tab: follows?.tab ?? null };
      const old = await tx.sdkSave.findUnique({ where });
      if (old?.json === json) continue;
      if (!old) await tx.sdkSave.create({ data: { ...place, ...data } });
      else if (!mayReplace(old, data.savedAt, follows)) overtaken.push(key);
      else await tx.sdkSave.update({ where, data: { ...data, revision: old.revision + 1 } });
    }
    const [used] = await tx.$queryRaw<{ keys: number; length: number; bytes: number }[]>`
      SELECT count(*) FILTER (WHERE game_id = ${gameId})::int AS keys,
        coalesce(sum(length(json)) FILTER (WHERE game_id = ${gameId}), 0)::int AS length,
        coalesce(sum(octet_length(json) + octet_length(key)), 0)::int AS bytes
      FROM sdk_saves WHERE player_id = ${player.id}::uuid`;
    const { keys = 0, length = 0, bytes = 0 } = used ?? {};
    if (keys > SDK_LIMITS.keys) throw refusal(`A game may save under ${SDK_LIMITS.keys} keys`);
    if (length > SDK_LIMITS.savesLength) {
      throw refusal(`A game’s saves may hold ${SDK_LIMITS.savesLength} characters in all`);
    }
    if (bytes > MAX_ACCOUNT_BYTES) throw refusal('This account has no room for more saves');
    return { overtaken };
  });
};
