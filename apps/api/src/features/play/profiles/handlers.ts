/** A player's profile, as others see it. */
import type { PublicProfile } from '@playloft/contracts';
import type { Player } from '../../../platform/database/client';
import type { Handler, Handlers } from '../../../platform/http/handler';
import type { Services } from '../../../services';
import { noSuchPlayer, playerNamed } from '../../people/accounts/peers';
import { isChild } from '../../people/accounts/players';
import { findLink, friendshipOf } from '../../people/friends/links';
import { ratingsOf } from '../../together/matches/ratings';
import { bestScoresOf } from '../boards/best-scores';
import { wardrobeOf } from '../looks/wardrobe';
import { achievementsOf, levelOf } from '../progress/views';

type Relation = PublicProfile['relation'];

/** Undefined if the viewer may not see the profile. */
async function relationTo(
  { db, design }: Services,
  owner: Player,
  viewer: Player | undefined,
): Promise<Relation | undefined> {
  if (owner.id === viewer?.id) return 'self';
  if (owner.bannedAt) return undefined;
  let relation: Relation = 'stranger';
  if (viewer) {
    if (await db.block.count({ where: { playerId: owner.id, otherId: viewer.id } }))
      return undefined;
    const hasBlocked = await db.block.count({ where: { playerId: viewer.id, otherId: owner.id } });
    const links = [
      await findLink(db, viewer.id, owner.id),
      await findLink(db, owner.id, viewer.id),
    ];
    relation = hasBlocked ? 'blocked' : (friendshipOf(links[0], links[1]) ?? 'stranger');
  }
  const isPrivate =
    !design.current().allows_strangers ||
    isChild(owner) ||
    (await db.friendCard.count({ where: { playerId: owner.id, isPrivate: true } }));
  return isPrivate && relation !== 'friends' ? undefined : relation;
}

const getPlayer: Handler<'user/get_player'> = async ({ user_name }, context) => {
  const { db, config, player: viewer } = context;
  const owner = await playerNamed(db, user_name);
  const relation = await relationTo(context, owner, viewer);
  if (!relation) throw noSuchPlayer();

  const { worn } = config.flags.coins
    ? await wardrobeOf(db, owner.id)
    : { worn: {} as PublicProfile['worn'] };
  const { bests } = config.flags.coins ? await bestScoresOf(context, owner.id) : { bests: [] };
  const { achievements, games } = await achievementsOf(context, { ownerId: owner.id, viewer });
  const earned = achievements
    .filter(({ earned_at }) => earned_at && config.flags.achievements)
    .toSorted((one, other) => (one.rarity ?? 0) - (other.rarity ?? 0) || other.coins - one.coins);
  const isListed = (slug: string): boolean => games.some((game) => game.slug === slug);
  return {
    user_name: owner.name,
    avatar: owner.avatar,
    frame: worn.frame ?? null,
    joined_at: owner.createdAt.toISOString(),
    relation,
    level: await levelOf(db, owner.id),
    worn,
    achievements: earned,
    bests: bests
      .filter(({ game }) => isListed(game.slug))
      .map(({ game, score, rank, replay_id }) => ({ game, score, rank, replay_id })),
    ratings: (await ratingsOf(db, owner.id, context.clock.now()))
      .filter(({ game }) => isListed(game.slug))
      .map(({ game, rating, matches }) => ({ game, rating, matches })),
    games: games.filter(({ slug }) => earned.some(({ navigate }) => navigate === slug)),
  };
};

export const profileHandlers = { 'user/get_player': getPlayer } satisfies Partial<Handlers>;
