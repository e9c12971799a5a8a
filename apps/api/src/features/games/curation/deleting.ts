/** A deleted game leaves the site at once and gives up its addresses. For a while it can be brought back. */
import { DELETED_GAMES_KEPT_DAYS } from '@playloft/contracts';
import { before as earlier, DAY_MS } from '../../../platform/clock';
import type { Game, Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Handler } from '../../../platform/http/handler';
import type { Services } from '../../../services';
import type { Patch } from '../../people/staff/changes';
import { editRows } from '../../people/staff/rows';
import { lockCatalogue } from '../catalogue/edition';
import { checkSlugIsFree } from '../catalogue/slugs';
import { folderOfGame } from '../hosting/keys';
import { getManagedGame } from './editing';

export const deleteGame: Handler<'admin/delete_game'> = async ({ id }, context) => {
  const { slug, name, source } = await getManagedGame(context.db, id);
  if (source !== 'upload' && source !== 'embed') {
    throw refusal(`${name} would come back by itself, so hide it instead`);
  }
  // No slug that can be chosen has a tilde.
  const data = { installed: false, deletedAt: context.clock.now(), slug: `~${id}`, aliases: [] };
  const { change_id } = await editRows(
    context,
    { table: 'games', ids: [id] },
    { action: 'delete', subject: `game ${slug}` },
    (tx) => tx.game.update({ where: { id }, data }),
  );
  return { change_id };
};

/** Before an undoing: a game may have been erased since, or its addresses given to something else. */
export async function checkGamesCanReturn(
  tx: Transaction,
  patches: Patch<number>[],
): Promise<void> {
  await lockCatalogue(tx);
  for (const { key: id, before } of patches) {
    const { slug, aliases = [] }: Partial<Game> = before ?? {};
    if (!slug) continue;
    if ((await tx.game.count({ where: { id } })) === 0)
      throw refusal(`This game was erased ${DELETED_GAMES_KEPT_DAYS} days after it was deleted`);
    for (const address of [slug, ...aliases]) await checkSlugIsFree(tx, address, id);
  }
}

export async function eraseDeletedGames({ db, files, clock }: Services): Promise<void> {
  const due = { deletedAt: { lt: earlier(clock.now(), DELETED_GAMES_KEPT_DAYS * DAY_MS) } };
  for (const { id } of await db.game.findMany({ where: due, select: { id: true } })) {
    // It may have been brought back this very moment.
    const { count } = await db.game.deleteMany({ where: { id, ...due } });
    if (count > 0) await files.remove(folderOfGame(id));
  }
}
