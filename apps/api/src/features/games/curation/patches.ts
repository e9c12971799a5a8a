/** Changes any number of games in a few statements, and keeps what it takes to change them back. */
import type { Game, Prisma, Transaction } from '../../../platform/database/client';
import type { StaffContext } from '../../../platform/http/handler';
import type { Services } from '../../../services';
import { type Patch, patchBetween, undoably } from '../../people/staff/changes';
import { fieldsThatDiffer } from '../../people/staff/edits';
import { BATCH, inTurns, lockCatalogue, readAll } from '../catalogue/edition';
import { searchKeyOf } from '../catalogue/search';
import { earnsCoins } from './editing';

/** What a feed or a release would overwrite, unless it is marked as edited. */
const CONTENT = {
  name: true,
  description: true,
  categories: true,
  tags: true,
  otherNames: true,
} as const;
const PATCHABLE = {
  ...CONTENT,
  id: true,
  slug: true,
  hidden: true,
  editorsPick: true,
  edited: true,
} as const;

/** In the history and the audit log. */
const MOST_NAMED = 3;

export type Patchable = Pick<Game, keyof typeof PATCHABLE>;
export type GameEdit = Partial<Omit<Patchable, 'id' | 'slug'>>;

export function readPatchable(db: Transaction, where: Prisma.GameWhereInput): Promise<Patchable[]> {
  return readAll((afterId) =>
    db.game.findMany({
      where: { AND: [where, { id: { gt: afterId } }] },
      select: PATCHABLE,
      orderBy: { id: 'asc' },
      take: BATCH,
    }),
  );
}

async function write(services: Services, tx: Transaction, games: Patchable[]): Promise<void> {
  const records = games.map((game) => ({
    ...game,
    searchKey: searchKeyOf(game.name),
    earnsCoins: earnsCoins(services, game),
  }));
  await tx.$executeRaw`
    UPDATE games SET name = own.name, search_key = "searchKey", description = own.description,
      categories = own.categories, tags = own.tags, other_names = "otherNames", hidden = own.hidden,
      editors_pick = "editorsPick", earns_coins = "earnsCoins", edited = own.edited
    FROM json_to_recordset(${JSON.stringify(records)}::json) AS own (
      id int, name text, "searchKey" text, description text, categories text[], tags text[],
      "otherNames" text[], hidden boolean, "editorsPick" boolean, "earnsCoins" boolean, edited text[])
    WHERE games.id = own.id`;
}

export async function patchGames(
  services: Services,
  tx: Transaction,
  where: Prisma.GameWhereInput,
  editOf: (game: Patchable) => GameEdit,
): Promise<Patch<number>[]> {
  await lockCatalogue(tx);
  const changed: Patchable[] = [];
  const patches: Patch<number>[] = [];
  await inTurns(await readPatchable(tx, where), (game) => {
    const edit = editOf(game);
    const content = fieldsThatDiffer(edit, game).filter((field) => field in CONTENT);
    const after = { ...game, edited: [...new Set([...game.edited, ...content])], ...edit };
    const patch = patchBetween(game.id, game, after);
    if (!patch) return;
    changed.push(after);
    patches.push(patch);
  });
  for (let first = 0; first < changed.length; first += BATCH) {
    await write(services, tx, changed.slice(first, first + BATCH));
  }
  return patches;
}

/** A game that has been changed again since is left as it is. */
export function unpatchGames(
  services: Services,
  tx: Transaction,
  patches: Patch<number>[],
): Promise<Patch<number>[]> {
  const byId = new Map(patches.map((patch) => [patch.key, patch]));
  const ids = [...byId.keys()];
  // A range, since a list of ids may be longer than a statement can take.
  const where = { id: { gte: ids.at(0) ?? 0, lte: ids.at(-1) ?? 0 } };
  return patchGames(services, tx, where, (game) => {
    const patch = byId.get(game.id);
    if (!patch) return {};
    const { edited: wasEdited = game.edited, ...before }: GameEdit = patch.before ?? {};
    const { edited: _edited, ...after }: GameEdit = patch.after ?? {};
    if (fieldsThatDiffer(after, game).length > 0) return {};
    // A feed may again update a field that only this change had made the operator's own.
    const edited = game.edited.filter((field) => !(field in before) || wasEdited.includes(field));
    return { ...before, edited };
  });
}

async function subjectOf(tx: Transaction, patches: Patch<number>[]): Promise<string> {
  const id = { in: patches.slice(0, MOST_NAMED).map(({ key }) => key) };
  const slugs = (await tx.game.findMany({ where: { id }, orderBy: { id: 'asc' } })).map(
    ({ slug }) => slug,
  );
  const more = patches.length - slugs.length;
  return `${patches.length === 1 ? 'game' : 'games'} ${slugs.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

/** The same from the console: logged, and with a way back. */
export async function changeGames(
  context: StaffContext,
  action: string,
  where: Prisma.GameWhereInput,
  editOf: (game: Patchable) => GameEdit,
): Promise<{ change_id: number | null; changed: number }> {
  const { change_id, patches } = await undoably(context, async (tx) => {
    const games = await patchGames(context, tx, where, editOf);
    return { action, subject: await subjectOf(tx, games), patches: { games } };
  });
  return { change_id, changed: patches.games?.length ?? 0 };
}
