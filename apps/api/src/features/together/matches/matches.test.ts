import { describe, expect, test } from 'vitest';
import { openArcade } from '../../../platform/arcade';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../../platform/clock';
import { clientOf } from '../../../testing/client';
import { goodMoveIn, letTimePass, listenTo, seatAt, sitDown } from '../../../testing/matches';
import { addPlayer } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';
import { tidy } from '../../../tidy';

const site = await sharedSite({ arcade: await openArcade() });
const { visitor } = site;
const FOUR = { navigate: 'four-in-a-row' };

describe('an invitation', () => {
  test('seats two visitors, who play to the end while a third watches', async () => {
    const created = await visitor.call('matches/create', FOUR);
    const { match_id } = created;
    expect(created).toMatchObject({ seat: 0, url: `http://localhost:3000/match/${match_id}` });
    const ann = seatAt(visitor, created);
    expect(await ann.look()).toMatchObject({ status: 'open', seen: null, to_move: [], legal: [] });
    expect((await ann.play({ column: 0 })).message).toBe('This match has not started');

    const bob = seatAt(visitor, await visitor.call('matches/join', { match_id }));
    expect((await visitor.send('matches/join', { match_id })).code).toBe(201);
    expect(await ann.look()).toMatchObject({ status: 'playing', to_move: [0], places: null });
    expect((await ann.look()).legal).toHaveLength(7);
    for (const column of [0, 1, 0, 1, 0, 1, 0]) await (column ? bob : ann).play({ column });

    const watched = await visitor.call('matches/get', { match_id });
    expect(watched).toMatchObject({ status: 'over', moves: 7, places: [1, 2], seat: null });
    const replay = await visitor.call('matches/get_replay', { match_id });
    expect(replay.turns.map(({ seat }) => seat)).toEqual([0, 1, 0, 1, 0, 1, 0]);
  });

  test('shows its game to a chat app, which takes no seat', async () => {
    const created = await visitor.call('matches/create', FOUR);
    const page = await (await fetch(`${site.url}/match/${created.match_id}`)).text();
    expect(page).toContain('<meta property="og:title" content="Come and play Four in a Row!');
    expect(page).toContain('/covers/four-in-a-row-social.jpg');
    expect((await seatAt(visitor, created).look()).seats).toHaveLength(1);
  });

  test('is found by its code, however that is typed', async () => {
    const created = await visitor.call('matches/create', FOUR);
    const { code } = await seatAt(visitor, created).look();
    const typed = ` ${code.slice(0, 3).toLowerCase()} – ${code.slice(3)}\n`;
    expect(await visitor.call('rooms/find', { code: typed })).toEqual({
      path: `/match/${created.match_id}`,
    });
    expect((await visitor.send('rooms/find', { code: 'OOOOOO' })).code).toBe(201);
  });

  test('gives the last seat to one of several who ask at once, and once to a repeat', async () => {
    const { match_id } = await visitor.call('matches/create', { navigate: 'ludo', seats: 3 });
    const repeating = clientOf(site.url, { 'idempotency-key': match_id });
    const first = await repeating.call('matches/join', { match_id });
    expect(await repeating.call('matches/join', { match_id })).toEqual(first);
    const answers = await Promise.all(
      [1, 2, 3].map(() => visitor.send('matches/join', { match_id })),
    );
    expect(answers.map(({ code }) => code).sort((a, b) => a - b)).toEqual([200, 201, 201]);
  });

  test('shows an account by its name and gives it its seat again, and takes no name as typed', async () => {
    const ann = await addPlayer(site);
    const { match_id, seat_token } = await ann.call('matches/create', FOUR);
    expect(await ann.call('matches/join', { match_id })).toMatchObject({ seat: 0, seat_token });
    const { nickname } = await visitor.call('matches/join', {
      match_id,
      nickname: 'call 555 0100',
    });
    expect(nickname).toMatch(/^[A-Z]\w+ [A-Z]\w+ \d+$/);
    expect((await ann.call('matches/get', { match_id })).seats).toMatchObject([
      { name: ann.name, is_guest: false, is_you: true },
      { name: nickname, is_guest: true, is_you: false },
    ]);
    expect(await visitor.call('matches/create', { ...FOUR, nickname })).toMatchObject({ nickname });
  });

  test.each([
    [{ navigate: 'block-burst' }, 201, 'Block Burst has no matches. Try a race instead.'],
    [{ navigate: 'ludo', seats: 5 }, 400, 'Ludo has 2 to 4 seats'],
    [{ navigate: 'ludo', options: { length: 'x' } }, 400, expect.stringContaining('length')],
  ])('is refused for %j', async (request, code, message) => {
    expect(await visitor.send('matches/create', request)).toMatchObject({ code, message });
  });

  test('lives on when its host leaves, and expires after a day', async () => {
    const [host] = await sitDown([visitor], { navigate: 'ludo', seats: 3 });
    const { match_id } = host.pass;
    const guest = seatAt(visitor, await visitor.call('matches/join', { match_id }));
    await visitor.call('matches/resign', host.pass);
    const changes = { options: { length: 'quick' }, clock: 'blitz', seats: 4 } as const;
    expect(await visitor.call('matches/set_up', { ...guest.pass, ...changes })).toMatchObject({
      status: 'open',
      size: 4,
      clock: 'blitz',
      seats: [{ seat: 1 }],
    });
    await letTimePass(site, DAY_MS);
    expect(await guest.look()).toMatchObject({ status: 'over', ending: 'expired', seen: null });
    site.clock.advance(2 * DAY_MS);
    await tidy(site.services);
    expect((await visitor.send('matches/get', { match_id })).code).toBe(404);
  });
});

describe('a move', () => {
  test('is refused out of turn, against the rules, when stale, or with a wrong token', async () => {
    const [ann, bob] = await sitDown([visitor, visitor], { navigate: 'chess' });
    const e4 = { from: 12, to: 28, promotion: 0 };
    const refused = [
      await bob.play(e4),
      await ann.play({ ...e4, to: 36 }),
      await ann.play('e4'),
      await ann.play(undefined),
      await ann.play(e4, 1),
    ];
    expect(refused.map(({ code }) => code)).toEqual([201, 201, 201, expect.any(Number), 201]);
    const stranger = seatAt(visitor, { ...ann.pass, seat_token: 'é'.repeat(32) });
    expect((await stranger.play(e4, 0)).code).toBe(403);
    expect((await ann.look()).moves).toBe(0);
  });

  test('that is sent twice is played once, and gets the same answer even later', async () => {
    const [ann, bob] = await sitDown([visitor, visitor], FOUR);
    const answers = await Promise.all([1, 2, 3].map(() => ann.play({ column: 3 }, 0)));
    const [first] = answers.map(({ body }) => body);
    expect(first?.moves).toBe(1);
    expect(answers.map(({ body }) => body)).toEqual([first, first, first]);
    site.clock.advance(5 * SECOND_MS);
    await bob.play({ column: 3 });
    expect((await ann.play({ column: 3 }, 0)).body).toEqual(first);
    expect((await ann.play({ column: 4 }, 0)).code).toBe(201);
    expect((await ann.look()).moves).toBe(2);
  });

  test('is played once when two tabs of a seat send different ones', async () => {
    const [ann] = await sitDown([visitor, visitor], { navigate: 'memory-match' });
    const answers = await Promise.all([0, 1].map((place) => ann.play({ place }, 0)));
    expect(answers.map(({ code }) => code).sort((a, b) => a - b)).toEqual([200, 201]);
    expect((await ann.look()).moves).toBe(1);
  });

  test('is not stale for having crossed with others, where all choose at once', async () => {
    const seats = await sitDown([visitor, visitor, visitor, visitor], { navigate: 'hearts' });
    const passes = await Promise.all(seats.map(async (seat) => goodMoveIn(await seat.look())));
    const answers = await Promise.all(seats.map((seat, index) => seat.play(passes[index], 0)));
    expect(answers.map(({ code }) => code)).toEqual([200, 200, 200, 200]);
    expect((await seats[0].look()).moves).toBe(4);
  });

  test('reaches the other seat’s socket, and one that comes back gets what it missed', async () => {
    const [ann, bob] = await sitDown([visitor, visitor], FOUR);
    const { heard, socket } = await listenTo(site, { ...bob.pass, after: 0 });
    await ann.play({ column: 2 });
    await expect.poll(() => heard.at(-1)?.moves).toBe(1);
    expect(heard.at(-1)).toEqual(await visitor.call('matches/get', { ...bob.pass, after: 0 }));
    socket.terminate();
    await bob.play({ column: 3 });
    await ann.play({ column: 4 });
    const again = await listenTo(site, { ...bob.pass, after: 1 });
    await expect.poll(() => again.heard[0]?.turns.map(({ number }) => number)).toEqual([1, 2]);
  });

  test('ends the match with no result once the game’s rules have changed', async () => {
    const [ann] = await sitDown([visitor, visitor], FOUR);
    await site.db.$executeRaw`
      UPDATE matches SET position = jsonb_set(position::jsonb, '{rulesVersion}', '0')::json
      WHERE id = ${ann.pass.match_id}::uuid`;
    expect((await ann.play({ column: 0 })).message).toMatch(/has been updated/);
    expect(await ann.look()).toMatchObject({ status: 'over', ending: 'updated', places: null });
  });
});

test('a socket is closed for nonsense, a wrong token, a large message or a second one', async () => {
  const [ann] = await sitDown([visitor, visitor], FOUR);
  for (const message of ['{', {}, { ...ann.pass, seat_token: 'wrong' }])
    expect(await (await listenTo(site, message)).closed).toBe(1008);
  expect([1006, 1009]).toContain(await (await listenTo(site, ' '.repeat(2000))).closed);
  const talker = await listenTo(site, ann.pass);
  talker.socket.send('{}');
  expect(await talker.closed).toBe(1008);
});

describe('at the table', () => {
  test('a computer fills a seat, is shown as one, and moves by itself', async () => {
    const [ann] = await sitDown([visitor], { ...FOUR, seats: 2 });
    const started = await visitor.call('matches/seat_computer', { ...ann.pass, seat: 1 });
    expect(started.seats[1]).toMatchObject({ name: 'Computer', computer: 'medium' });
    await ann.play({ column: 3 });
    site.clock.advance(SECOND_MS);
    await expect.poll(async () => (await ann.look()).moves).toBe(2);
    expect((await visitor.send('matches/draw', ann.pass)).code).toBe(201);
  });

  test('a draw needs both, and an offer lapses when the other moves', async () => {
    const [ann, bob] = await sitDown([visitor, visitor], FOUR);
    await visitor.call('matches/draw', ann.pass);
    await visitor.call('matches/draw', { ...bob.pass, agree: false });
    expect((await visitor.send('matches/draw', ann.pass)).message).toMatch(/after the next move/);
    await visitor.call('matches/draw', bob.pass);
    await ann.play({ column: 0 });
    expect((await visitor.call('matches/draw', ann.pass)).status).toBe('playing');
    const drawn = await visitor.call('matches/draw', bob.pass);
    expect(drawn).toMatchObject({ ending: 'agreed', places: [1, 1] });
  });

  test('a resignation loses, and a rematch swaps the seats once both have asked', async () => {
    const [ann, bob] = await sitDown([visitor, visitor], FOUR);
    expect((await visitor.call('matches/resign', ann.pass)).places).toEqual([2, 1]);
    expect((await visitor.call('matches/rematch', ann.pass)).rematch_id).toBeNull();
    const { rematch_id } = await visitor.call('matches/rematch', bob.pass);
    expect((await visitor.call('matches/rematch', ann.pass)).rematch_id).toBe(rematch_id);
    const again = seatAt(visitor, { ...bob.pass, match_id: rematch_id! });
    expect(await again.look()).toMatchObject({ status: 'playing', seat: 0, moves: 0 });
  });

  test('only the set emotes can be sent, and not in a flood', async () => {
    const [ann, bob] = await sitDown([visitor, visitor], FOUR);
    const emote = async (name: string) =>
      (await visitor.send('matches/emote', { ...ann.pass, emote: name })).code;
    expect([await emote('hi there'), await emote('hello'), await emote('wow')]).toEqual([
      400, 200, 429,
    ]);
    expect((await bob.look()).seats[0]?.emote?.name).toBe('hello');
  });

  test('her list says whose turn it is, by account or by token', async () => {
    const ann = await addPlayer(site);
    const [hers, bob] = await sitDown([ann, visitor], { ...FOUR, clock: 'daily' });
    await hers.play({ column: 0 });
    site.clock.advance(600 * MINUTE_MS);
    const listed = { match_id: bob.pass.match_id, status: 'playing', to_move: [1] };
    expect((await ann.call('matches/list_mine')).matches).toMatchObject([listed]);
    const { matches } = await visitor.call('matches/list_mine', {
      seat_tokens: [bob.pass.seat_token],
    });
    expect(matches).toMatchObject([{ ...listed, seats: [{ is_you: false }, { is_you: true }] }]);
    expect((await visitor.call('matches/list_mine')).matches).toEqual([]);
  });
});
