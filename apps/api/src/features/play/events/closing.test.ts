import { expect, test } from 'vitest';
import { HOUR_MS } from '../../../platform/clock';
import { addPlayer, type TestPlayer } from '../../../testing/players';
import { freshSite, type TestSite } from '../../../testing/site';
import { voidRun } from '../review/void';
import { markPaid } from './awards';
import { closeEvents, finalise } from './closing';
import { disqualify, leadersForReview } from './review';

const STAFF = { actor: 'a test', reason: 'Testing' };
const EVENT_RUN = { navigate: 'parking-pro-xtreme', mode: 'event' } as const;
const OPERATOR = 'postmaster@localhost';

/** The seeded event in its last hour, with these scores set in this order. */
async function lastHour<Name extends string>(scores: Record<Name, number>) {
  const site = await freshSite();
  // The check at start-up is over before the test moves the clock.
  await site.services.jobs.drain('close-events');
  site.clock.set('2030-04-05T11:00:00Z');
  const players = {} as Record<Name, TestPlayer & { runId: string }>;
  for (const name of Object.keys(scores) as Name[]) {
    const player = await addPlayer(site, name, { emailVerified: true });
    players[name] = { ...player, runId: (await player.play(scores[name], EVENT_RUN)).runId };
  }
  return { site, ...players };
}

const statusOf = async ({ visitor }: TestSite) => (await visitor.call('games/get_event')).status;

async function tableOf({ visitor }: TestSite) {
  return (await visitor.call('games/get_event_leaderboard')).entries.map(
    ({ user_name }) => user_name,
  );
}

async function prizesPaid({ db }: TestSite) {
  const where = { reason: 'prize' } as const;
  const lines = await db.ledgerEntry.findMany({
    where,
    include: { player: true },
    orderBy: { amount: 'desc' },
  });
  return lines.map(({ player, amount }) => `${player.name} ${amount}`);
}

test('the server restarts across the end and a leader is disqualified: prizes are paid once, by the final table', async () => {
  const { site, Ann, Bob } = await lastHour({ Ann: 400, Bob: 300, Cat: 300, Dee: 200, Eve: 100 });
  await site.stop();
  site.clock.advance(2 * HOUR_MS);
  const restarted = await site.twin();
  await expect
    .poll(() => restarted.mailTo(OPERATOR))
    .toMatchObject([{ subject: 'The Parking Cup has ended' }]);
  expect([await statusOf(restarted), await prizesPaid(restarted)]).toEqual(['provisional', []]);
  await disqualify(restarted.services, STAFF, 1, Ann.id);

  await restarted.stop();
  site.clock.advance(47 * HOUR_MS);
  const replicas = await Promise.all([site.twin(), site.twin()]);
  await Promise.all(replicas.map(({ services }) => closeEvents(services)));
  const [final] = replicas;
  expect(await statusOf(final)).toBe('final');
  expect(await tableOf(final)).toEqual(['Bob', 'Cat', 'Dee', 'Eve']);
  expect(await prizesPaid(final)).toEqual(['Bob 1000', 'Cat 500', 'Dee 250']);
  expect((await final.visitor.call('games/get_event')).prizes[0]?.winner?.user_name).toBe('Bob');
  await expect
    .poll(() => final.mailTo(Bob.email))
    .toMatchObject([{ text: expect.stringContaining('1000 coins') }]);
  expect(await final.mailTo(OPERATOR)).toHaveLength(1);
});

test('a disqualified player cannot come back, and a final table cannot change', async () => {
  const { site, Ann, Bob } = await lastHour({ Ann: 400, Bob: 300 });
  await disqualify(site.services, STAFF, 1, Ann.id);
  expect((await Ann.send('games/start_run', EVENT_RUN)).message).toBe(
    'You have been removed from this event',
  );
  await expect(finalise(site.services, STAFF, 1)).rejects.toThrow('has not ended');

  site.clock.advance(HOUR_MS);
  await finalise(site.services, STAFF, 1);
  await expect(disqualify(site.services, STAFF, 1, Bob.id)).rejects.toThrow('are final');
  await voidRun(site.services, STAFF, Bob.runId);
  expect(await tableOf(site)).toEqual(['Bob']);
});

test('voiding a leader’s run brings in her next best', async () => {
  const { site, Ann } = await lastHour({ Ann: 400, Bob: 300, Cat: 100 });
  await Ann.play(200, EVENT_RUN);
  await Ann.play(350, { navigate: EVENT_RUN.navigate, level: 9 });
  await voidRun(site.services, STAFF, Ann.runId);
  expect(await tableOf(site)).toEqual(['Bob', 'Ann', 'Cat']);
});

test('the review flags identical logs', async () => {
  const { site } = await lastHour({ Ann: 400, Bob: 400, Cat: 100 });
  expect(await leadersForReview(site.services, 1, 10)).toMatchObject([
    { name: 'Ann', twins: ['Bob'] },
    { name: 'Bob', twins: ['Ann'] },
    { name: 'Cat', twins: [] },
  ]);
});

test('a prize waits until its winner has confirmed her address', async () => {
  const { site, Ann } = await lastHour({ Ann: 400 });
  const setVerified = (emailVerified: boolean) =>
    site.db.player.updateMany({ data: { emailVerified } });
  const claim = () => Ann.send('games/claim_prize', { event_id: 1 });
  await setVerified(false);
  site.clock.advance(HOUR_MS);
  await finalise(site.services, STAFF, 1);

  expect((await Ann.call('games/get_my_prizes')).prizes).toMatchObject([
    { status: 'unclaimed', seen: false },
  ]);
  await Ann.call('games/mark_prizes_seen');
  expect((await Ann.call('games/get_my_prizes')).prizes).toMatchObject([{ seen: true }]);
  expect((await claim()).message).toContain('confirm your Email Address');

  await setVerified(true);
  await Promise.all([claim(), claim(), claim()]);
  expect(await prizesPaid(site)).toEqual(['Ann 1000']);
});

test('an item waits for staff, is claimed, and is marked paid', async () => {
  const { site, Ann, Bob } = await lastHour({ Ann: 400, Bob: 300 });
  await site.db.prize.updateMany({ where: { rank: 1 }, data: { item: 'A model car' } });
  site.clock.advance(100 * HOUR_MS);
  await closeEvents(site.services);
  expect(await statusOf(site)).toBe('provisional');

  await finalise(site.services, STAFF, 1);
  await expect(markPaid(site.services, STAFF, 1, 1)).rejects.toThrow('no claim');
  expect((await Bob.call('games/claim_prize', { event_id: 1 })).item).toBeNull();
  expect((await Ann.call('games/claim_prize', { event_id: 1, details: '1 High St' })).status).toBe(
    'claimed',
  );
  expect(await site.mailTo(OPERATOR)).toContainEqual(
    expect.objectContaining({ text: expect.stringContaining('1 High St') }),
  );

  await markPaid(site.services, STAFF, 1, 1);
  expect((await Ann.call('games/get_my_prizes')).prizes).toMatchObject([{ status: 'paid' }]);
  expect(await prizesPaid(site)).toEqual(['Ann 1000', 'Bob 500']);
});
