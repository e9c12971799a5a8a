/** With Stripe's test keys anyone could pay with a test card, and get the real source for nothing. */
import type { Config } from '../../platform/config';
import type { Transaction } from '../../platform/database/client';

export function hasTestKey({ STRIPE_SECRET_KEY }: Config): boolean {
  return /^[sr]k_test_/.test(STRIPE_SECRET_KEY ?? '');
}

/** On a public site, only a player who has confirmed the address of a member of staff. */
export async function mayTest(
  config: Config,
  db: Transaction,
  playerId: string | null,
): Promise<boolean> {
  if (!config.isProduction) return true;
  const player = playerId ? await db.player.findUnique({ where: { id: playerId } }) : null;
  const email = player?.emailVerified && player.email;
  return Boolean(email && (await db.staff.count({ where: { email } })));
}
