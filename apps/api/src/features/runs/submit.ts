import { Failure, switchedOff } from '../../platform/failure';
import type { Handler } from '../../platform/http/handler';
import { payReferrer } from '../referrals/referrer';
import { countRun, receiptOf } from './count';
import { judge } from './judge';
import { findTicket, noSuchRun } from './ticket';
import { createTurns } from './turns';

/**
 * One player occupies at most one worker, and her repeats are not replayed again. This only saves
 * work: it is the database that pays a run once, also between processes.
 */
const inTurn = createTurns(50);

export const submitRun: Handler<'games/update_user_coins'> = async (request, context) => {
  const { db, config, clock, player } = context;
  if (!config.flags.coins && !config.flags.event) throw switchedOff();
  const arrivedAt = clock.now();

  const receipt = await inTurn(player.id, async () => {
    const run = await findTicket(db, request.run_id.toLowerCase());
    if (!run) throw noSuchRun();
    if (run.playerId !== player.id) throw new Failure(403, 'This run is not yours');
    if (run.status !== 'started') return receiptOf(run);

    const submission = { run, arrivedAt, recording: { ticks: request.ticks, log: request.log } };
    return countRun(context, submission, await judge(context, submission));
  });
  if (player.unpaidReferrerId) await payReferrer(context, player.id, player.unpaidReferrerId);
  return receipt;
};
