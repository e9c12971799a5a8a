import { lastSegment } from '@playloft/contracts';
import { Command, InvalidArgumentError } from 'commander';
import * as z from 'zod';
import { adjustCoins } from '../features/play/coins/adjust';
import { voidRun } from '../features/play/review/void';
import { wholeNumber } from './arguments';
import { getPlayer, byCommandLine, REASON } from './attribution';
import { withSite } from './with-site';

const MAX_ADJUSTMENT = 1_000_000;

function runIdIn(text: string): string {
  const id = z.uuid().safeParse(lastSegment(text));
  if (id.success) return id.data;
  throw new InvalidArgumentError('It must be a run’s id, or the link to its replay.');
}

export const runsCommand = new Command('runs').description('moderate runs');

runsCommand
  .command('void')
  .description('take a run off the boards, and take back its coins')
  .argument('<run>', 'its id, or the link to its replay', runIdIn)
  .requiredOption(...REASON)
  .action((runId: string, { reason }: { reason: string }) =>
    withSite(async ({ services }) => {
      await voidRun(services, byCommandLine(reason), runId);
      console.log('The run is void.');
    }),
  );

export const coinsCommand = new Command('coins').description('correct balances');

coinsCommand
  .command('adjust')
  .description('give or take coins; the player sees the reason')
  .argument('<player>', 'a user name or an e-mail address')
  .argument('<amount>', 'negative to take', wholeNumber(-MAX_ADJUSTMENT, MAX_ADJUSTMENT))
  .requiredOption(...REASON)
  .action((who: string, amount: number, { reason }: { reason: string }) =>
    withSite(async ({ services }) => {
      const player = await getPlayer(services.db, who);
      const balance = await adjustCoins(services, byCommandLine(reason), player.id, amount);
      console.log(`${player.name} now has ${balance} coins.`);
    }),
  );
