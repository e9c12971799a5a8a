/** The real games on a test site, played at a pace that the test's clock vouches for. */
import type { RequestOf, RunReceipt, RunTicket } from '@playloft/contracts';
import {
  autoplay,
  type Bot,
  createRun,
  type LogEntry,
  playedMs,
  type Recording,
} from '@playloft/engine/rules';
import { loadBot, loadRules } from '@playloft/games/server';
import type { Answer } from './client';
import type { TestPlayer } from './players';
import type { TestSite } from './site';

export type Start = RequestOf<'games/start_run'>;
export type GameTicket = RunTicket & { navigate: string };

const MS_A_MOVE = 400;

export async function takeTicket(player: TestPlayer, start: Start): Promise<GameTicket> {
  return { ...(await player.call('games/start_run', start)), navigate: start.navigate };
}

/** The same ticket on a seed of the test's choosing. */
export async function reseed(
  { db }: TestSite,
  ticket: GameTicket,
  seed: number,
): Promise<GameTicket> {
  await db.run.update({ where: { id: ticket.run_id }, data: { seed } });
  return { ...ticket, seed };
}

export async function botOn(ticket: GameTicket, player?: Bot): Promise<Recording> {
  const { navigate } = ticket;
  const { ticks, log } = autoplay(
    await loadRules(navigate),
    player ?? (await loadBot(navigate)),
    ticket,
  );
  return { ticks, log };
}

/** What a copier sends: these moves, tried out at home so that the ticks are right. */
export async function fitted(ticket: GameTicket, moves: LogEntry[]): Promise<Recording> {
  const run = createRun(await loadRules(ticket.navigate), ticket);
  for (const [tick, move] of moves) {
    while (run.ticks < tick && run.tick());
    run.play(move);
  }
  while (run.tick());
  return { ticks: run.ticks, log: run.log };
}

/** Lets the time pass that the run would take, or `tookMs`, and submits it. */
export function handIn(
  site: TestSite,
  player: TestPlayer,
  { run_id }: GameTicket,
  { ticks, log }: Recording,
  tookMs = Math.max(playedMs({ ticks }), MS_A_MOVE * log.length),
): Promise<Answer<RunReceipt>> {
  site.clock.advance(Math.ceil(tookMs));
  return player.send('games/update_user_coins', { run_id, ticks, log });
}
