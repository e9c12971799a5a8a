import type { GameDetails } from '@playloft/contracts';
import { metaOf } from '../../platform/arcade';
import type { Database, Game, Player } from '../../platform/database/client';
import type { Services } from '../../services';
import { LISTED, NOT_CASINO, OPERATORS_ORDER, toTile } from './games';

const RELATED_COUNT = 12;

/** Games that share a category, then others to fill the row. */
async function relatedTo(db: Database, game: Game): Promise<Game[]> {
  const others = { ...LISTED, ...NOT_CASINO, id: { not: game.id } };
  const sharesCategory = { categories: { hasSome: game.categories } };
  const groups = await Promise.all(
    [sharesCategory, { NOT: sharesCategory }].map((kinship) =>
      db.game.findMany({
        where: { AND: [others, kinship] },
        orderBy: OPERATORS_ORDER,
        take: RELATED_COUNT,
      }),
    ),
  );
  return groups.flat().slice(0, RELATED_COUNT);
}

async function reactionOf(
  db: Database,
  player: Player,
  game: Game,
): Promise<GameDetails['my_reaction']> {
  const reaction = await db.reaction.findFirst({ where: { playerId: player.id, gameId: game.id } });
  if (!reaction) return null;
  return reaction.liked ? 'like' : 'dislike';
}

export async function gameDetails(
  { db, config, clock, arcade }: Services,
  game: Game,
  player?: Player,
): Promise<GameDetails> {
  const { description, help, controls } = metaOf(arcade, game.slug);
  const coins = config.flags.coins && game.earnsCoins;
  const now = clock.now();
  return {
    ...toTile(game, now),
    description: game.description ?? description,
    help: [...help],
    controls,
    coins,
    version: player && coins ? 'v2' : 'v1',
    related: (await relatedTo(db, game)).map((other) => toTile(other, now)),
    plays: game.plays,
    likes: game.likes,
    dislikes: game.dislikes,
    my_reaction: player ? await reactionOf(db, player, game) : null,
  };
}
