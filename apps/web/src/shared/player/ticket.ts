import type { RunTicket } from '@playloft/contracts';
import type { Ticket } from '@playloft/engine/player';

export function asTicket(ticket: RunTicket, firstTryOnly?: boolean): Ticket {
  const { run_id: runId, seed, level, options, rules_version: rulesVersion, practice } = ticket;
  const isOnlyTry = firstTryOnly && !practice;
  return { runId, seed, level, options, rulesVersion, isOnlyTry, isPractice: practice };
}
