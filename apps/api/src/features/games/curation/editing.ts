/** Adding a game to the catalogue and changing one. */
import type { CheckedRequestOf } from '@playloft/contracts';
import { at } from '@playloft/engine/rules';
import {
  type Game,
  given,
  one,
  type Prisma,
  type Transaction,
} from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Services } from '../../../services';
import { lockCatalogue } from '../catalogue/edition';
import { checkCategories } from '../catalogue/own-categories';
import { colorOf, plainCoverFor } from '../hosting/covers';
import { isCasino } from '../catalogue/games';
import { searchKeyOf } from '../catalogue/search';
import { checkSlugIsFree, withFreeSlugs } from '../catalogue/slugs';

export type NewGame = Pick<Prisma.GameCreateManyInput, 'name' | 'source'> &
  Partial<Prisma.GameCreateManyInput> & { id: number };

export function getManagedGame(db: Transaction, id: number): Promise<Game> {
  return db.game.findUniqueOrThrow({ where: { id, deletedAt: null } });
}

/** An upload's files are stored under its id, before its row exists. */
export async function reserveGameId(db: Transaction): Promise<number> {
  const query = db.$queryRaw<{ id: number }[]>`SELECT nextval('games_id_seq')::int AS id`;
  return (await one(query)).id;
}

export async function lastPosition(tx: Transaction): Promise<number> {
  return (await tx.game.aggregate({ _max: { position: true } }))._max.position ?? 0;
}

/** Adds a game at the end of the operator's order, as a draft unless told otherwise. */
export async function addGame({ clock }: Services, tx: Transaction, game: NewGame): Promise<Game> {
  const { slug } = at(await withFreeSlugs(tx, [game], ({ id }) => String(id)), 0);
  const image = game.image ?? plainCoverFor(game.name);
  return tx.game.create({
    data: {
      hidden: true,
      categories: [],
      ...game,
      slug,
      aliases: [],
      searchKey: searchKeyOf(game.name),
      image,
      color: colorOf(image),
      earnsCoins: false,
      position: (await lastPosition(tx)) + 1,
      publishedAt: clock.now(),
    },
  });
}

export function earnsCoins({ arcade }: Services, game: Pick<Game, 'slug' | 'categories'>): boolean {
  return arcade.metas.some(({ slug, coins }) => slug === game.slug && coins) && !isCasino(game);
}

export async function editGame(
  services: Services,
  tx: Transaction,
  { id, slug, ...edit }: CheckedRequestOf<'admin/edit_game'>,
): Promise<Game> {
  await lockCatalogue(tx);
  const game = await getManagedGame(tx, id);
  const isMoved = slug !== undefined && slug !== game.slug;
  if (isMoved && game.source === 'built_in') throw refusal('A built-in game keeps its slug');
  if (isMoved) await checkSlugIsFree(tx, slug, id);
  checkCategories(services.design.current(), edit.categories);
  if (edit.embed_url && !game.embedUrl) throw refusal(`${game.name} is not an embedded game`);

  const { name, description, instructions, image } = edit;
  const categories = edit.categories && [...new Set(edit.categories)];
  const content = given({
    name,
    description,
    instructions,
    image,
    categories,
    tags: edit.tags,
    otherNames: edit.other_names,
    embedUrl: edit.embed_url,
    width: edit.width,
    height: edit.height,
    orientation: edit.orientation,
    worksOnPhones: edit.works_on_phones,
    author: edit.author,
  });
  // A form sends every field. Only those that differ become the operator's own.
  const changed = Object.entries(content)
    .filter(([field, value]) => String(value) !== String(Object(game)[field]))
    .map(([field]) => field);

  const data = {
    ...content,
    ...given({
      hidden: edit.hidden,
      editorsPick: edit.editors_pick,
      embeddable: edit.embeddable,
      publishedAt: edit.published_at,
    }),
    ...(isMoved && { slug, aliases: [...game.aliases.filter((old) => old !== slug), game.slug] }),
    ...(image && changed.includes('image') && { color: colorOf(image) }),
    searchKey: searchKeyOf(name ?? game.name),
    earnsCoins: earnsCoins(services, { ...game, ...content }),
    edited: [...new Set([...game.edited, ...changed])],
  };
  return tx.game.update({ where: { id }, data });
}
