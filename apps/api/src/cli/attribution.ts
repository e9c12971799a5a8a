/** What the commands that change players' data share. */
import { userInfo } from 'node:os';
import { nameKeyOf } from '../features/people/accounts/names';
import type { Attribution } from '../features/people/staff/audit';
import type { Database, Player } from '../platform/database/client';

export const REASON = ['--reason <text>', 'why, for the audit log'] as const;

export function byCommandLine(reason: string): Attribution {
  if (reason.trim() === '') throw new Error('Give a reason');
  return { actor: `command line (${userInfo().username})`, reason };
}

export async function getPlayer(db: Database, nameOrEmail: string): Promise<Player> {
  const OR = [{ nameKey: nameKeyOf(nameOrEmail) }, { email: nameOrEmail.toLowerCase() }];
  const player = await db.player.findFirst({ where: { OR } });
  if (!player) throw new Error(`There is no player "${nameOrEmail}"`);
  return player;
}
