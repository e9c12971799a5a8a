/** A friendship is two links, one from each. A child's needs her parent's approval too. */
import { type Friendship, MAX_BLOCKS, MAX_FRIENDS, PAGES } from '@playloft/contracts';
import { t } from '../../../messages';
import type { FriendLink, Player, Transaction } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import { queueMail } from '../../../platform/mail/outbox';
import type { Services } from '../../../services';
import { issueLink } from '../accounts/mail-tokens';
import { isChild, lockPlayers } from '../accounts/players';
import { notify, SENDER } from '../notices/notify';

type Link = Pick<FriendLink, 'since'> | null | undefined;

export function friendshipOf(mine: Link, theirs: Link): Friendship | undefined {
  if (mine && theirs) return mine.since ? 'friends' : 'needs_parent';
  if (mine) return 'asked';
  return theirs ? 'asking' : undefined;
}

export function findLink(
  tx: Transaction,
  playerId: string,
  otherId: string,
): Promise<FriendLink | null> {
  return tx.friendLink.findUnique({ where: { playerId_otherId: { playerId, otherId } } });
}

function between(playerId: string, otherId: string): { playerId: string; otherId: string }[] {
  return [
    { playerId, otherId },
    { playerId: otherId, otherId: playerId },
  ];
}

async function askParent(
  services: Services,
  tx: Transaction,
  child: Player,
  friend: Player,
): Promise<void> {
  const to = child.parentEmail;
  if (!to) return;
  const url = await issueLink(services, tx, { purpose: 'parent', playerId: child.id, sentTo: to });
  await queueMail(services, tx, {
    to,
    language: child.language,
    subject: t('May {name} be friends with {friend}?', { name: child.name, friend: friend.name }),
    paragraphs: [
      t('Your child, {name}, and the player {friend} would like to be friends on {site}.', {
        name: child.name,
        friend: friend.name,
        site: services.design.current().name,
      }),
      t(
        'Friends see each other’s profile and whether the other is online, and can invite each other to games. There is no chat. We do not know who is behind a name, so ask your child who this is.',
      ),
    ],
    button: { label: t('Review your child’s friends'), url },
    footnote: t('If you do nothing, they do not become friends. The link works for seven days.'),
  });
}

/** Makes friends of two whose links are both there and approved. The caller holds their locks. */
export async function sealFriendship(
  services: Services,
  tx: Transaction,
  playerId: string,
  otherId: string,
): Promise<boolean> {
  const pair = between(playerId, otherId);
  const where = { OR: pair, approved: true, since: null };
  if ((await tx.friendLink.count({ where })) < pair.length) return false;
  await tx.friendLink.updateMany({ where, data: { since: services.clock.now() } });
  await notify(
    services,
    tx,
    pair.map((link) => ({
      playerId: link.playerId,
      kind: 'friend',
      subject: link.otherId,
      senderId: link.otherId,
      text: t('You and {from} are now friends', { from: SENDER }),
      link: PAGES.friends.path,
    })),
  );
  return true;
}

/** A player's yes to another: a request, or the answer to one. A repeat changes nothing. */
export function agree(
  services: Services,
  player: Player,
  other: Player,
  how: 'ask' | 'accept',
): Promise<Friendship> {
  if (player.id === other.id) throw refusal(t('That is you!'));
  return services.db.$transaction(async (tx) => {
    await lockPlayers(tx, [player.id, other.id]);
    const link = { playerId: player.id, otherId: other.id };
    const [mine, theirs] = [
      await findLink(tx, player.id, other.id),
      await findLink(tx, other.id, player.id),
    ];
    const standing = friendshipOf(mine, theirs);
    if (mine && standing) return standing;
    if (how === 'accept' && !theirs)
      throw refusal(t('{name} is not asking to be your friend', { name: other.name }));
    if (await tx.block.count({ where: link }))
      throw refusal(t('You have blocked {name}', { name: other.name }));
    if ((await tx.friendLink.count({ where: { playerId: player.id } })) >= MAX_FRIENDS)
      throw refusal(
        t('You can have {maxFriends} friends and requests. Remove one first.', {
          maxFriends: MAX_FRIENDS,
        }),
      );

    // Someone who is blocked sees her request wait like any other, and it is never shown.
    await tx.friendLink.create({
      data: { ...link, approved: !isChild(player), askedAt: services.clock.now() },
    });
    if (!theirs) {
      const request = { kind: 'request', subject: player.id, senderId: player.id } as const;
      const text = t('{from} would like to be your friend', { from: SENDER });
      await notify(services, tx, [
        { ...request, playerId: other.id, text, link: PAGES.friends.path },
      ]);
      return 'asked';
    }
    await tx.notice.deleteMany({
      where: { playerId: player.id, kind: 'request', senderId: other.id },
    });
    if (await sealFriendship(services, tx, player.id, other.id)) return 'friends';
    await askParent(services, tx, player, other);
    await askParent(services, tx, other, player);
    return 'needs_parent';
  });
}

/** Ends whatever is between two players, and clears each out of the other's inbox. */
export async function unlink(tx: Transaction, playerId: string, otherId: string): Promise<void> {
  await lockPlayers(tx, [playerId, otherId]);
  const pair = between(playerId, otherId);
  await tx.friendLink.deleteMany({ where: { OR: pair } });
  await tx.notice.deleteMany({
    where: { OR: pair.map((link) => ({ playerId: link.playerId, senderId: link.otherId })) },
  });
}

export async function setBlocked(
  tx: Transaction,
  playerId: string,
  otherId: string,
  blocked: boolean,
): Promise<void> {
  if (playerId === otherId) throw refusal(t('That is you!'));
  const block = { playerId, otherId };
  if (!blocked) {
    // A request that was made during the block must not surface now.
    if ((await tx.block.deleteMany({ where: block })).count > 0)
      await unlink(tx, playerId, otherId);
    return;
  }
  await unlink(tx, playerId, otherId);
  await tx.block.createMany({ data: block, skipDuplicates: true });
  if ((await tx.block.count({ where: { playerId } })) > MAX_BLOCKS)
    throw refusal(
      t('You can block {maxBlocks} players. Unblock one first.', { maxBlocks: MAX_BLOCKS }),
    );
}
