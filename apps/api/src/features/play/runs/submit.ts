/** A finished run, from its arrival to its receipt. */
import type { CheckedRequestOf, RunReceipt } from '@playloft/contracts';
import PQueue from 'p-queue';
import { t } from '../../../messages';
import { Failure, switchedOff } from '../../../platform/failure';
import type { PlayerContext } from '../../../platform/http/handler';
import type { RunPlugins } from './plugins';
import { recordRun } from './record';
import { checkOwner, findTicket, receiptOf } from './ticket';
import { verifyRun } from './verify';

const MOST_WAITING = 50;
const queues = new Map<string, PQueue>();

/**
 * One player occupies at most one worker, and her repeats are not replayed again. This only saves
 * work: it is the database that pays a run once, also between processes.
 */
function queueOf(playerId: string): PQueue {
  const queue =
    queues.get(playerId) ??
    new PQueue({ concurrency: 1 }).on('idle', () => queues.delete(playerId));
  if (queue.size >= MOST_WAITING) throw new Failure(429, t('Too many runs were sent at once'), 5);
  queues.set(playerId, queue);
  return queue;
}

export async function submitRun(
  plugins: RunPlugins,
  { run_id, ticks, log }: CheckedRequestOf<'games/update_user_coins'>,
  context: PlayerContext,
): Promise<RunReceipt> {
  const { db, config, clock, player } = context;
  if (!config.flags.coins && !config.flags.event) throw switchedOff();
  const arrivedAt = clock.now();

  const receipt = await queueOf(player.id).add(async () => {
    const ticket = checkOwner(await findTicket(db, run_id.toLowerCase()), player);
    if (ticket.status !== 'started') return receiptOf(ticket);
    const run = await verifyRun(context, { ticket, recording: { ticks, log }, arrivedAt });
    return recordRun(context, plugins, run);
  });
  for (const reward of plugins.rewards) await reward(context, receipt);
  return receipt;
}
