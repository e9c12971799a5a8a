/** Worlds in the account. They earn nothing, so the server keeps them without looking inside. */
import { MINUTE_MS } from '../../../platform/clock';
import { refusal } from '../../../platform/failure';
import type { Handler } from '../../../platform/http/handler';
import { type Limit, throttle } from '../../../platform/throttle';
import type { Services } from '../../../services';
import { getGame } from '../catalogue/games';

const WRITES: Limit = { name: 'world saves', most: 60, windowMs: MINUTE_MS };

async function worldGameId({ db, arcade }: Services, navigate: string): Promise<number> {
  const { id, slug, name } = await getGame(db, navigate);
  const keepsWorld = arcade.metas.some((meta) => meta.slug === slug && meta.keepsWorld);
  if (!keepsWorld) throw refusal(`${name} keeps no world`);
  return id;
}

export const getWorld: Handler<'user/get_world'> = async ({ navigate }, context) => {
  const place = { playerId: context.player.id, gameId: await worldGameId(context, navigate) };
  const row = await context.db.world.findUnique({ where: { playerId_gameId: place } });
  if (!row) return { world: null };
  const { version, packed, revision, writer, asideVersion, asidePacked } = row;
  const hasAside = asideVersion !== null && asidePacked !== null;
  const aside = hasAside ? { version: asideVersion, packed: asidePacked } : null;
  return { world: { version, packed, revision, writer, aside } };
};

/** One statement, so that of two devices which save at once exactly one is told that it diverged. */
export const putWorld: Handler<'user/put_world'> = async (request, context) => {
  const { version, packed, revision, writer, displaces } = request;
  const { db, clock, player } = context;
  await throttle(context, WRITES, player.id);
  const gameId = await worldGameId(context, request.navigate);
  const [saved] = await db.$queryRaw<{ revision: number }[]>`
    INSERT INTO worlds AS old (player_id, game_id, version, packed, writer, saved_at)
    VALUES (${player.id}::uuid, ${gameId}, ${version}, ${packed}, ${writer}, ${clock.now()})
    ON CONFLICT (player_id, game_id) DO UPDATE SET
      version = excluded.version,
      packed = excluded.packed,
      writer = excluded.writer,
      saved_at = excluded.saved_at,
      revision = old.revision + 1,
      aside_version = CASE WHEN ${displaces} THEN old.version ELSE old.aside_version END,
      aside_packed = CASE WHEN ${displaces} THEN old.packed ELSE old.aside_packed END
    WHERE (old.revision = ${revision} OR old.writer = excluded.writer)
      AND old.version <= excluded.version
    RETURNING revision`;
  return { revision: saved?.revision ?? null };
};
