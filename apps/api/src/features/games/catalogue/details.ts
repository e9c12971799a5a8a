import type { GameDetails } from '@playloft/contracts';
import { t } from '../../../messages';
import { metaOf } from '../../../platform/arcade';
import type { Database, Game, Player } from '../../../platform/database/client';
import type { Services } from '../../../services';
import { frameOf } from '../hosting/frames';
import { toTile } from './games';
import { ownCategoriesAmong } from './own-categories';
import { snapshotOf } from './snapshot';
import { offeredTagsOf } from './tags/pages';

const RELATED_COUNT = 12;

async function kinOf(
  db: Database,
  game: Game,
  now: Date,
): Promise<Pick<GameDetails, 'tags' | 'related'>> {
  const snapshot = await snapshotOf(db);
  const card = snapshot.byId.get(game.id);
  if (!card) return { tags: [], related: [] };
  return {
    tags: offeredTagsOf(snapshot.forOthers, card),
    related: snapshot.gamesLike(card, RELATED_COUNT).map((other) => toTile(other, now)),
  };
}

/** A built-in game brings its own text. Any other has only what its operator or its feed gave. */
function textOf(
  { arcade }: Services,
  game: Game,
): Pick<GameDetails, 'description' | 'help' | 'controls'> {
  if (game.source === 'built_in') {
    const { description, help, controls } = metaOf(arcade, game.slug);
    return { description: game.description ?? description, help: [...help], controls };
  }
  return {
    description: game.description ?? t('Play {game} free in your browser.', { game: game.name }),
    help: game.instructions?.split(/\n+/) ?? [],
    controls: { touch: '', mouse: '', keyboard: '' },
  };
}

function isPlayedTogether({ arcade }: Services, game: Game): boolean {
  const meta = game.source === 'built_in' ? metaOf(arcade, game.slug) : undefined;
  return Boolean(meta?.seats ?? meta?.coins);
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
  services: Services,
  game: Game,
  player?: Player,
): Promise<GameDetails> {
  const { db, config, clock } = services;
  const coins = config.flags.coins && game.earnsCoins;
  const now = clock.now();
  const design = services.design.current();
  const own_categories = ownCategoriesAmong(design, game.categories).map(({ slug }) => slug);
  const isEmbeddable = design.allows_embedding && game.embeddable && game.source === 'built_in';
  const frame = game.publishedAt > now ? null : frameOf(config, game);
  return {
    ...toTile(game, now),
    ...textOf(services, game),
    ...(frame && { frame }),
    ...(game.author && { author: game.author }),
    ...(isPlayedTogether(services, game) && { together: true }),
    ...(isEmbeddable && { embeddable: true }),
    ...(own_categories.length > 0 && { own_categories }),
    coins,
    version: player && coins ? 'v2' : 'v1',
    ...(await kinOf(db, game, now)),
    plays: game.plays,
    likes: game.likes,
    dislikes: game.dislikes,
    my_reaction: player ? await reactionOf(db, player, game) : null,
  };
}
