import { expect, onTestFinished, test } from 'vitest';
import { openArcade } from '../../../platform/arcade';
import { SECOND_MS } from '../../../platform/clock';
import type { Client } from '../../../testing/client';
import { letTimePass, seatAt, sitDown, type TestSeat } from '../../../testing/matches';
import { addPlayer } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';
import { togetherPlugins } from '../../../together-plugins';
import type { TogetherPlugins } from '../rooms/plugins';
import { ratingsOf } from './ratings';

const site = await sharedSite({ arcade: await openArcade() });
const { visitor } = site;
const FOUR = { navigate: 'four-in-a-row' };

async function queue(client: Client, request = FOUR): Promise<TestSeat> {
  return seatAt(client, await client.call('matches/quick', request));
}

/** Both move, and then the second gives up. */
async function throwMatch(winner: TestSeat, loser: TestSeat) {
  await winner.play({ column: 0 });
  await loser.play({ column: 0 });
  return loser.client.call('matches/resign', loser.pass);
}

function plugIn<Kind extends keyof TogetherPlugins>(
  kind: Kind,
  plugin: TogetherPlugins[Kind][number],
) {
  const list: unknown[] = togetherPlugins[kind];
  list.push(plugin);
  onTestFinished(() => void list.pop());
}

test('strangers who come at once are all paired', async () => {
  const seats = await Promise.all(
    [1, 2, 3, 4, 5, 6].map(() => queue(visitor, { navigate: 'checkers' })),
  );
  const matches = await Promise.all(seats.map((seat) => seat.look()));
  expect(new Set(matches.map(({ match_id }) => match_id)).size).toBe(3);
  expect(matches.map(({ status }) => status)).toEqual(Array(6).fill('playing'));
  const { live } = await visitor.call('matches/get_lobby');
  expect(live.filter(({ game }) => game.slug === 'checkers')).toHaveLength(3);
});

test('the lobby says who is waiting, and nobody is paired with herself or with one who has gone', async () => {
  const request = { navigate: 'carrom' };
  const waiting = async () =>
    (await visitor.call('matches/get_lobby')).games.find(({ game }) => game.slug === 'carrom')
      ?.waiting;
  expect(await waiting()).toBe(0);
  const ann = await queue(visitor, request);
  const { seat_token, match_id } = ann.pass;
  expect(await visitor.call('matches/quick', { ...request, seat_token })).toMatchObject(ann.pass);
  expect((await visitor.send('matches/join', { match_id })).code).toBe(201);
  expect(await waiting()).toBe(1);
  await letTimePass(site, 30 * SECOND_MS);
  await expect.poll(waiting).toBe(0);
  expect((await (await queue(visitor, request)).look()).status).toBe('open');
});

test('accounts are rated, up to three times a day against each other, and earn no coins', async () => {
  const [ann, bob] = [await addPlayer(site), await addPlayer(site)];
  const changes = [];
  for (const _match of [1, 2, 3, 4]) {
    const { seats } = await throwMatch(await queue(ann), await queue(bob));
    changes.push(seats.map(({ rating_change }) => rating_change && Math.sign(rating_change)));
  }
  expect(changes).toEqual([
    [1, -1],
    [1, -1],
    [1, -1],
    [null, null],
  ]);
  const board = await bob.call('matches/get_ratings', FOUR);
  expect(board.entries).toMatchObject([
    { rank: 1, name: ann.name, wins: 3 },
    { rank: 2, name: bob.name, wins: 0, is_you: true },
  ]);
  expect(board.me).toMatchObject({ rank: 2, matches: 3 });
  expect(await ratingsOf(site.db, ann.id, site.clock.now())).toMatchObject([
    { game: { slug: FOUR.navigate }, matches: 3 },
  ]);
  expect(await site.db.ledgerEntry.count()).toBe(0);
});

test('an invitation, a visitor or a match that never began gives no rating', async () => {
  const [ann, bob] = [await addPlayer(site), await addPlayer(site)];
  await throwMatch(...(await sitDown([ann, bob], FOUR)));
  await throwMatch(await queue(ann), await queue(visitor));
  const [hers] = [await queue(ann), await queue(bob)];
  await ann.call('matches/resign', hers.pass);
  expect(await site.db.rating.count({ where: { playerId: { in: [ann.id, bob.id] } } })).toBe(0);
});

test('a rated match with hidden cards cannot be watched until it is over', async () => {
  const request = { navigate: 'crazy-eights' };
  const [ann] = [
    await queue(await addPlayer(site), request),
    await queue(await addPlayer(site), request),
  ];
  const { match_id } = ann.pass;
  expect((await visitor.send('matches/get', { match_id })).code).toBe(201);
  await ann.client.call('matches/resign', ann.pass);
  expect((await visitor.send('matches/get', { match_id })).code).toBe(200);
});

test('a doorman keeps two accounts apart', async () => {
  const [ann, bob] = [await addPlayer(site), await addPlayer(site)];
  plugIn('doormen', async (_db, id, others) => !(id === bob.id && others.includes(ann.id)));
  const { match_id } = await ann.call('matches/create', FOUR);
  expect((await bob.send('matches/join', { match_id })).code).toBe(201);
  const request = { navigate: 'chess' };
  expect((await queue(ann, request)).pass.match_id).not.toBe(
    (await queue(bob, request)).pass.match_id,
  );
  const { race_id } = await ann.call('races/create', { navigate: 'block-burst' });
  expect((await bob.send('races/join', { race_id })).code).toBe(201);
});

test('followers hear of each turn and of the end, once', async () => {
  const [ann, bob] = [await addPlayer(site), await addPlayer(site)];
  const heard: unknown[] = [];
  plugIn(
    'turnBegan',
    async (_services, { playerId, isSlow }) => void heard.push([playerId, isSlow]),
  );
  plugIn(
    'matchEnded',
    async (_services, { seats }) => void heard.push(seats.map(({ place }) => place)),
  );
  const [hers, his] = await sitDown([ann, bob], { ...FOUR, clock: 'daily' });
  await throwMatch(hers, his);
  await bob.call('matches/resign', his.pass);
  expect(heard).toEqual([
    [ann.id, true],
    [bob.id, true],
    [ann.id, true],
    [1, 2],
  ]);
});

test('staff find a live match and end it, with no result', async () => {
  const [ann, staff] = [await addPlayer(site), await addStaff(site)];
  const [hers] = await sitDown([ann, visitor], FOUR);
  const { match_id } = hers.pass;
  expect(await staff.call('admin/list_matches', { query: ann.name })).toMatchObject({
    matches: [{ match_id }],
  });
  await staff.call('admin/end_match', { match_id, reason: 'Reported' });
  expect(await hers.look()).toMatchObject({ status: 'over', ending: 'stopped', places: null });
  expect(await site.db.auditEntry.count({ where: { subject: match_id } })).toBe(1);
});

test('her download holds her seats, moves and ratings, and her deletion leaves the other his match', async () => {
  const [ann, bob] = [await addPlayer(site), await addPlayer(site)];
  const [hers, his] = [await queue(ann), await queue(bob)];
  await throwMatch(hers, his);
  const download = await ann.call('user/export_my_data');
  expect(download).toMatchObject({
    matchSeats: [{ place: 1 }],
    ratings: [{ wins: 1 }],
    matchMoves: [{ number: 0 }],
  });
  expect(JSON.stringify(download)).not.toContain(hers.pass.seat_token);
  await ann.call('user/delete_account');
  const left = await his.look();
  expect(left).toMatchObject({ places: [1, 2], seats: [{ is_guest: true }, { name: bob.name }] });
  expect(JSON.stringify([left, await bob.call('matches/get_ratings', FOUR)])).not.toContain(
    `"${ann.name}"`,
  );
});
