import { range, sum } from '@playloft/engine/rules';
import { expect, test } from 'vitest';
import { openArcade } from '../../../platform/arcade';
import { MINUTE_MS } from '../../../platform/clock';
import {
  botOn,
  fitted,
  handIn,
  reseed,
  type Start,
  takeTicket,
} from '../../../testing/arcade-site';
import { addPlayer, type TestPlayer } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';

const site = await sharedSite({ arcade: await openArcade() });
const navigate = 'parking-pro-xtreme';
const CUP = { navigate, mode: 'event' } as const;
const NOTHING = { coins_awarded: 0, rank: null };
await site.db.event.updateMany({ data: { seed: -77 } });

async function ticketOn(player: TestPlayer, start: Start, seed?: number) {
  const ticket = await takeTicket(player, start);
  return seed === undefined ? ticket : reseed(site, ticket, seed);
}

/** An honest run by the bot, as anyone can then download it. */
async function publicReplay(player: TestPlayer, start: Start, seed: number) {
  const ticket = await ticketOn(player, start, seed);
  expect((await handIn(site, player, ticket, await botOn(ticket))).body?.rank).toBeGreaterThan(0);
  return site.visitor.call('games/get_replay', { run_id: ticket.run_id });
}

const shifted = (log, index) => log.with(index, [log[index][0] + 1, log[index][1]]);

async function queued() {
  return (await (await addStaff(site, 'moderator')).call('admin/list_suspect_runs')).runs;
}

test('the leader’s public replays, sent on tickets opened together, earn nothing', async () => {
  const [leader, copier] = [await addPlayer(site), await addPlayer(site)];
  const replays = [];
  for (const level of range(6))
    replays.push(await publicReplay(leader, { navigate, level: level + 2 }, -level - 1));
  // Half of the tickets have, by the worst of luck, the very seed of their replay.
  const tickets = await Promise.all(
    replays.map(({ level, seed }) =>
      ticketOn(copier, { navigate, level }, level % 2 ? seed : seed - 100),
    ),
  );
  site.clock.advance(10 * MINUTE_MS);
  for (const [index, ticket] of tickets.entries())
    await handIn(site, copier, ticket, replays[index]!);

  expect((await copier.call('games/get_user_coins')).total_coin).toBe(0);
  expect((await copier.call('games/get_game_leaderboard', { navigate })).me).toBeNull();
});

test('no public replay fits the Parking Cup, and one that is made to fit is caught', async () => {
  const [driver, copier] = [await addPlayer(site, 'Driver'), await addPlayer(site, 'Copier')];
  // A seed above zero is the level as it was designed, on which the first release's runs were driven.
  const { log, ticks, run_id } = await publicReplay(driver, { navigate, level: 9 }, 1);
  // Nor did that release store a trace.
  await site.db.recording.updateMany({ data: { trace: null } });
  const ticket = await ticketOn(copier, CUP);
  expect(
    (await handIn(site, copier, ticket, { ticks, log: shifted(log, 3) }, MINUTE_MS)).code,
  ).toBe(201);

  const unvaried = await ticketOn(copier, CUP, 2);
  const { body } = await handIn(site, copier, unvaried, await fitted(unvaried, shifted(log, 1)));
  expect(body).toMatchObject({ ...NOTHING, note: expect.stringContaining('waits for our staff') });
  expect(body?.score).toBeGreaterThan(3000);
  expect((await copier.call('games/get_event_leaderboard')).me).toBeNull();
  expect(await queued()).toContainEqual(
    expect.objectContaining({
      user_name: 'Copier',
      counted: false,
      reasons: [{ kind: 'copy', count: 1 }],
      beside: { run_id, user_name: 'Driver', is_original: true },
    }),
  );
});

test('two players who find a puzzle’s one solution are both paid and ranked', async () => {
  for (const start of [
    { navigate: 'ball-collector-challenge', level: 9 },
    { navigate: 'sudoku' },
  ]) {
    const replays = [];
    for (const player of [await addPlayer(site), await addPlayer(site)]) {
      replays.push(await publicReplay(player, start, 5));
      expect((await player.call('games/get_user_coins')).total_coin).toBe(10);
    }
    expect(replays[0]!.log).toEqual(replays[1]!.log);
    expect((await queued()).map(({ game }) => game.slug)).not.toContain(start.navigate);
  }
});

test('one Can Hitter log on thirty tickets is paid once, however long she waits', async () => {
  const player = await addPlayer(site);
  const tickets = await Promise.all(
    range(30).map(() => ticketOn(player, { navigate: 'can-hitter-delight' }, -1)),
  );
  const run = await botOn(tickets[0]!);
  const answers = [];
  for (const ticket of tickets) answers.push(await handIn(site, player, ticket, run, MINUTE_MS));
  expect(sum(answers.map(({ body }) => body!.coins_awarded))).toBe(10);
  expect(answers.at(-1)!.body).toMatchObject({
    rank: 1,
    note: expect.stringContaining('very moves'),
  });
});
