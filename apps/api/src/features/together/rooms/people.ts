/** Who is in a room. A token holds her place, with or without an account. */
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { AVATARS, type Person } from '@playloft/contracts';
import { at, sum } from '@playloft/engine/rules';
import { t } from '../../../messages';
import type { Player, Prisma } from '../../../platform/database/client';
import { refusal } from '../../../platform/failure';
import type { Context } from '../../../platform/http/handler';
import { isFriendly } from '../../people/accounts/names';
import { friendlyNickname, isNickname } from '../../people/accounts/nicknames';

export interface Member {
  token: string | null;
  playerId: string | null;
  /** Made up. It is shown where there is no account, or no longer one. */
  nickname: string;
  player: Pick<Player, 'name' | 'avatar'> | null;
}

/** Who is looking. */
export interface Viewer {
  tokens: readonly (string | undefined)[];
  playerId?: string | undefined;
}

export const WITH_PLAYER = {
  player: { select: { name: true, avatar: true }, where: { bannedAt: null } },
} satisfies Prisma.RacerInclude;

export function newMember(
  { player, words }: Context,
  wanted: string | undefined,
  others: readonly Member[] = [],
): Member & { token: string } {
  const isFree = others.every(({ nickname }) => nickname !== wanted);
  const keepsName = !player && wanted && isNickname(wanted) && isFriendly(wanted) && isFree;
  return {
    token: randomBytes(24).toString('base64url'),
    playerId: player?.id ?? null,
    nickname: keepsName ? wanted : friendlyNickname(words.tag),
    player: player ? { name: player.name, avatar: player.avatar } : null,
  };
}

export function checkAllowsStrangers({ design }: Context): void {
  if (!design.current().allows_strangers)
    throw refusal(t('On this site, people meet only by a link or a friend code'));
}

export function holds({ token }: Member, given: string | undefined): boolean {
  if (!token || !given) return false;
  const [own, other] = [Buffer.from(token), Buffer.from(given)];
  return own.length === other.length && timingSafeEqual(own, other);
}

export function isViewer(member: Member, { tokens, playerId }: Viewer): boolean {
  return member.playerId === playerId || tokens.some((token) => holds(member, token));
}

export function nameOf({ player, nickname }: Member): string {
  return player?.name ?? nickname;
}

/** Robots are left to the computers. */
const FACES = AVATARS.filter((avatar) => !avatar.includes('Robot'));

/** Whoever has chosen no picture is given one by her name, so that it stays with her. */
export function avatarOf(name: string, chosen?: string | null): string {
  return chosen ?? at(FACES, sum([...Buffer.from(name)]) % FACES.length);
}

export function toPerson(member: Member, viewer: Viewer): Person {
  const name = nameOf(member);
  return {
    name,
    avatar: avatarOf(name, member.player?.avatar),
    is_guest: !member.player,
    is_you: isViewer(member, viewer),
  };
}
