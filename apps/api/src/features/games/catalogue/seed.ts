import { coverPath, GAME_CONTACTS, gamePath } from '@playloft/contracts';
import type { Meta } from '@playloft/engine/rules';
import { t } from '../../../messages';
import type { Prisma } from '../../../platform/database/client';
import { seedOnce } from '../../../platform/database/seed-once';
import type { Services } from '../../../services';
import { LISTED, NOT_CASINO, OPERATORS_ORDER } from './games';
import { searchKeyOf } from './search';
import { wordsOfMeta } from './tags/tags';

const FIRST_BANNERS = 5;

function newGame(meta: Meta, publishedAt: Date): Prisma.GameCreateManyInput {
  return {
    slug: meta.slug,
    aliases: [...(meta.aliases ?? [])],
    name: meta.name,
    searchKey: searchKeyOf(meta.name),
    image: `${meta.slug}.webp`,
    color: meta.color,
    categories: [...meta.categories],
    earnsCoins: meta.coins && !meta.categories.includes('Casino'),
    position: meta.shelf,
    publishedAt,
  };
}

async function seedGames({ db, arcade, clock, design }: Services): Promise<void> {
  const slugs = arcade.metas.map(({ slug }) => slug);
  // A built-in game's slug names its code, so an added game that has it must make way.
  await db.$executeRaw`
    UPDATE games SET slug = slug || '-' || id WHERE source <> 'built_in' AND slug = ANY (${slugs})`;
  const known = await db.game.findMany({ where: { slug: { in: slugs } }, select: { slug: true } });
  const now = clock.now();
  const arrivals = arcade.metas
    .filter((meta) => !known.some(({ slug }) => slug === meta.slug))
    .sort((one, other) => one.shelf - other.shelf)
    .map((meta) => ({ ...newGame(meta, now), hidden: design.current().chosen_games_only }));
  await db.game.createMany({ data: arrivals, skipDuplicates: true });
  await db.$executeRaw`
    UPDATE games SET installed = NOT installed
    WHERE source = 'built_in' AND installed <> (slug = ANY (${slugs}))`;
}

/** A release may bring better words for a game, which it gets unless the operator has set her own. */
async function seedTags({ db, arcade }: Services): Promise<void> {
  const words = arcade.metas.map((meta) => ({ slug: meta.slug, ...wordsOfMeta(meta) }));
  await db.$executeRaw`
    UPDATE games SET
      tags = CASE WHEN 'tags' = ANY (edited) THEN games.tags ELSE own.tags END,
      other_names = CASE WHEN 'otherNames' = ANY (edited) THEN other_names ELSE own."otherNames" END
    FROM json_to_recordset(${JSON.stringify(words)}::json) AS own (slug text, tags text[], "otherNames" text[])
    WHERE games.slug = own.slug`;
}

async function seedBanners({ db }: Services): Promise<void> {
  const games = await db.game.findMany({
    where: { ...LISTED, ...NOT_CASINO },
    orderBy: OPERATORS_ORDER,
    take: FIRST_BANNERS,
  });
  const data = games.map((game, position) => ({
    src: coverPath(game.image, 'wide'),
    alt: t('Play {game}', { game: game.name }),
    link: gamePath(game.slug),
    position,
  }));
  await seedOnce(db, 'banners', (tx) => tx.banner.createMany({ data }));
}

export async function seedCatalogue(services: Services): Promise<void> {
  await seedGames(services);
  await seedTags(services);
  await seedBanners(services);
  const data = GAME_CONTACTS.map(({ slug, name }) => ({ slug, name }));
  await seedOnce(services.db, 'app-games', (tx) => tx.appGame.createMany({ data }));
}
