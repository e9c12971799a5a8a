import { eventPath, replayPath } from '@playloft/contracts';
import { Argument, Command } from 'commander';
import { markPaid } from '../features/play/events/awards';
import { finalise } from '../features/play/events/closing';
import { getEvent, statusOf } from '../features/play/events/events';
import { describePrize } from '../features/play/events/letters';
import { createEvent } from '../features/play/events/plan';
import { disqualify, leadersForReview } from '../features/play/events/review';
import type { Services } from '../services';
import { wholeNumber } from './arguments';
import { readEventFile } from './event-file';
import { getPlayer, byCommandLine, REASON } from './attribution';
import { withSite } from './with-site';

const positive = wholeNumber(1, 2 ** 31 - 1);
const eventArgument = new Argument('<event>', 'its number').argParser(positive);

async function printReview(services: Services, id: number): Promise<void> {
  const event = await getEvent(services, id);
  console.log(`${event.title} is ${statusOf(event, services.clock.now())}.`);
  const leaders = await leadersForReview(services, id, event.prizes.length);
  for (const [index, { name, score, runId, twins, isSuspect }] of leaders.entries()) {
    const prize = event.prizes[index];
    const facts = [
      `${index + 1}. ${name}`,
      score,
      services.config.PUBLIC_URL + replayPath(runId),
      prize && `${describePrize(prize)} (${prize.award?.status ?? 'not yet awarded'})`,
      twins.length > 0 && `SAME MOVES AS ${twins.join(', ')}`,
      isSuspect && 'SUSPECT',
    ];
    console.log(facts.filter(Boolean).join('  '));
  }
}

export const eventsCommand = new Command('events').description('announce, review and close events');

eventsCommand
  .command('create <file>')
  .description('announce the event that a YAML or JSON file describes')
  .action(async (file: string) => {
    const plan = await readEventFile(file);
    await withSite(async ({ services }) => {
      const { db, config } = services;
      const { id } = await db.$transaction((tx) =>
        createEvent(services, tx, byCommandLine(file), plan),
      );
      console.log(`Event ${id} is at ${config.PUBLIC_URL}${eventPath(id)}`);
    });
  });

eventsCommand
  .command('list')
  .description('show every event with its number and state')
  .action(() =>
    withSite(async ({ services: { db, clock } }) => {
      for (const event of await db.event.findMany({ orderBy: { id: 'asc' } })) {
        const facts = [
          event.id,
          statusOf(event, clock.now()),
          `ends ${event.endsAt.toISOString()}`,
        ];
        console.log([...facts, event.title].join('  '));
      }
    }),
  );

eventsCommand
  .command('review')
  .description('list the leaders with their replays and prizes, and flag identical runs')
  .addArgument(eventArgument)
  .action((id: number) => withSite(({ services }) => printReview(services, id)));

eventsCommand
  .command('disqualify')
  .description('take a player off an event’s table')
  .addArgument(eventArgument)
  .argument('<player>', 'a user name or an e-mail address')
  .requiredOption(...REASON)
  .action((id: number, who: string, { reason }: { reason: string }) =>
    withSite(async ({ services }) => {
      const player = await getPlayer(services.db, who);
      await disqualify(services, byCommandLine(reason), id, player.id);
      await printReview(services, id);
    }),
  );

eventsCommand
  .command('finalise')
  .description('make an ended event’s results final, pay its coins and tell its winners')
  .addArgument(eventArgument)
  .action((id: number) =>
    withSite(async ({ services }) => {
      await finalise(services, byCommandLine('Reviewed'), id);
      await printReview(services, id);
    }),
  );

eventsCommand
  .command('pay')
  .description('note that a claimed item has been handed over')
  .addArgument(eventArgument)
  .argument('<place>', 'the prize’s place', positive)
  .action((id: number, place: number) =>
    withSite(async ({ services }) => {
      await markPaid(services, byCommandLine('Handed over'), id, place);
      await printReview(services, id);
    }),
  );
