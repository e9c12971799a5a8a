import { randomInt } from 'node:crypto';
import type { Profile } from '@playloft/contracts';
import { t } from '../../../messages';
import { after, DAY_MS } from '../../../platform/clock';
import type { Player, Prisma, Transaction } from '../../../platform/database/client';
import { notFound, refusal } from '../../../platform/failure';
import type { Services } from '../../../services';
import { checkName, nameKeyOf } from './names';

export const EMAIL_TAKEN = t('This Email Address is already registered');
export const NAME_TAKEN = t('This User Name is already taken');
export const NOT_FOR_CHILDREN = t('A child’s account keeps no contact details');

/** No 0, 1, I, L or O, which are misread when a code is copied by hand. */
const CODE_LETTERS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const CODE_LENGTH = 10;

export function drawCode(length: number): string {
  const letter = (): string => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length));
  return Array.from({ length }, letter).join('');
}

export type NewPlayer = Omit<Prisma.PlayerCreateManyInput, 'nameKey' | 'referralCode'>;

/** The unique indexes decide who gets a name or an address, so two at once cannot both have it. */
export async function createPlayer(tx: Transaction, details: NewPlayer): Promise<Player> {
  checkName(details.name);
  const [player] = await tx.player.createManyAndReturn({
    data: { ...details, nameKey: nameKeyOf(details.name), referralCode: drawCode(CODE_LENGTH) },
    skipDuplicates: true,
  });
  if (player) return player;
  const emailTaken = details.email && (await tx.player.count({ where: { email: details.email } }));
  throw refusal(emailTaken ? EMAIL_TAKEN : NAME_TAKEN);
}

/** Her mail and push follow the language that she last used the site in. */
export async function noteLanguage({ db, words }: Services, player: Player): Promise<void> {
  const language = words.tag ?? null;
  if (language !== player.language)
    await db.player.updateMany({ where: { id: player.id }, data: { language } });
}

/**
 * Makes a player's transactions take turns, and returns her balance. Whatever changes her coins,
 * bests or board entries takes this lock first.
 */
export async function lockPlayer(tx: Transaction, playerId: string): Promise<number> {
  const [player] = await tx.$queryRaw<{ coins: number }[]>`/* prepared */
    SELECT coins FROM players WHERE id = ${playerId}::uuid FOR NO KEY UPDATE`;
  if (!player) throw notFound(t('This account has been deleted'));
  return player.coins;
}

/** Always in one order, so that two transactions never wait for each other. */
export async function lockPlayers(tx: Transaction, playerIds: string[]): Promise<void> {
  await tx.$executeRaw`
    SELECT FROM players WHERE id = ANY (${playerIds}::uuid[]) ORDER BY id FOR NO KEY UPDATE`;
}

/** Where mail about an account goes: for a child, to the parent. */
export function mailboxOf({ email, parentEmail }: Player): string | null {
  return parentEmail ?? email;
}

export function isChild(player: Player | undefined): boolean {
  return Boolean(player?.parentEmail);
}

export const NEWCOMER_DAYS = 7;

export function newcomerUntil({ createdAt }: Player): Date {
  return after(createdAt, NEWCOMER_DAYS * DAY_MS);
}

export function toProfile(player: Player): Profile {
  return {
    user_id: player.id,
    user_name: player.name,
    email_address: player.email,
    phone_number: player.phone,
    address: player.address,
    avatar: player.avatar,
    total_coin: player.coins,
    email_verified: player.emailVerified,
    pending_email: player.pendingEmail,
    has_password: player.passwordHash !== null,
    is_child: isChild(player),
    referral_code: player.referralCode,
    referral_redeemed: player.referralRedeemed,
    newcomer_until: newcomerUntil(player).toISOString(),
  };
}
