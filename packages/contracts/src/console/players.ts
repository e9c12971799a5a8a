import * as z from 'zod';
import { userName } from '../accounts/fields';
import type { CallTable } from '../call';
import { coinLine } from '../coins/calls';
import { instant, nextCursor, nothing } from '../fields';
import { pastRun, replay } from '../runs/calls';
import { paging, reason, searching } from './fields';

const managedPlayer = z.object({
  user_id: z.string(),
  user_name: z.string(),
  avatar: z.string().nullable(),
  email_address: z.string().nullable().describe('For a child, the parent’s.'),
  email_verified: z.boolean(),
  is_child: z.boolean(),
  total_coin: z.int(),
  created_at: instant,
  banned_at: instant.nullable(),
});

export type ManagedPlayer = z.output<typeof managedPlayer>;

const byPlayer = z.object({ user_id: z.uuid() });
const byRun = z.object({ run_id: z.uuid() });

export const playerCalls = {
  'admin/find_players': {
    summary: 'Players by the beginning of a name, a whole address or an id. Blank lists the newest',
    access: 'moderator',
    request: searching.extend({ banned: z.boolean().optional() }),
    response: z.object({ players: z.array(managedPlayer), next_cursor: nextCursor }),
  },
  'admin/get_player': {
    summary: 'One player, with the last fifty lines of her ledger',
    access: 'moderator',
    request: byPlayer,
    response: managedPlayer.extend({ ledger: z.array(coinLine) }),
  },
  'admin/list_runs': {
    summary: 'A player’s finished runs, newest first',
    access: 'moderator',
    request: byPlayer.extend(paging.shape),
    response: z.object({ runs: z.array(pastRun), next_cursor: nextCursor }),
  },
  'admin/get_replay': {
    summary: 'A run to watch, also while it is hidden from players or once it is void',
    access: 'moderator',
    request: byRun,
    response: replay,
  },
  'admin/rename_player': {
    summary: 'Give a player another name',
    access: 'moderator',
    request: byPlayer.extend({ user_name: userName, reason }),
    response: managedPlayer,
  },
  'admin/ban_player': {
    summary: 'End a player’s logins, refuse new ones and take her off the boards; or undo that',
    access: 'moderator',
    request: byPlayer.extend({ banned: z.boolean().default(true), reason }),
    response: managedPlayer,
  },
  'admin/void_run': {
    summary: 'Take a run off the boards, and take back its coins',
    access: 'moderator',
    request: byRun.extend({ reason }),
    response: nothing,
  },
  'admin/adjust_coins': {
    summary: 'Give coins, or with a negative amount take them. The player sees the reason',
    once: true,
    access: 'admin',
    request: byPlayer.extend({ amount: z.int().min(-1_000_000).max(1_000_000), reason }),
    response: managedPlayer,
  },
  'admin/erase_player': {
    summary: 'Delete an account for good. Its orders stay, without a buyer',
    access: 'admin',
    request: byPlayer.extend({ reason }),
    response: nothing,
  },
} as const satisfies CallTable;
