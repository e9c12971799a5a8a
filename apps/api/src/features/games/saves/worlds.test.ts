import { expect, test } from 'vitest';
import { TEST_METAS, testArcade } from '../../../testing/games';
import { addPlayer, type TestPlayer } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';
import { erasePlayer, exportPlayer } from '../../people/accounts/personal-data';

const farm = {
  ...TEST_METAS[0]!,
  slug: 'farm',
  aliases: [],
  coins: false,
  keepsWorld: true as const,
};
const site = await sharedSite({ arcade: testArcade([...TEST_METAS, farm]) });
const first = { navigate: 'farm', version: 1, packed: 'AAAA', revision: 0, writer: 'phone' };

const put = async (player: TestPlayer, changes = {}) =>
  (await player.call('user/put_world', { ...first, ...changes })).revision;
const get = async (player: TestPlayer) =>
  (await player.call('user/get_world', { navigate: 'farm' })).world;

test('a device replaces only the revision that it read, or its own, and never a newer version', async () => {
  const player = await addPlayer(site);
  expect(await put(player)).toBe(1);
  expect(await put(player, { packed: 'BBBB' })).toBe(2);
  expect(await put(player, { writer: 'laptop', revision: 1 })).toBeNull();
  expect(await put(player, { writer: 'laptop', revision: 2, version: 2, packed: 'CCCC' })).toBe(3);
  expect(await put(player, { revision: 3 })).toBeNull();
  expect(await get(player)).toMatchObject({ packed: 'CCCC', aside: null });
  expect(await get(await addPlayer(site))).toBeNull();
});

test('of two devices that save at once, one is told', async () => {
  const player = await addPlayer(site);
  const revisions = await Promise.all(['a', 'b'].map((writer) => put(player, { writer })));
  expect(new Set(revisions)).toEqual(new Set([1, null]));
});

test('a copy that is displaced stays through later saves', async () => {
  const player = await addPlayer(site);
  await put(player);
  await put(player, { writer: 'laptop', revision: 1, packed: 'BBBB', displaces: true });
  await put(player, { writer: 'laptop', revision: 2, packed: 'CCCC' });
  expect(await get(player)).toMatchObject({
    packed: 'CCCC',
    aside: { version: 1, packed: 'AAAA' },
  });
});

test('takes a megabyte, and refuses more, other text, and a game that keeps no world', async () => {
  const player = await addPlayer(site);
  const bytes = (count: number) => ({ packed: Buffer.alloc(count).toString('base64') });
  const send = (changes: object) => player.send('user/put_world', { ...first, ...changes });
  expect(await put(player, bytes(1_000_000))).toBe(1);
  expect((await send(bytes(1_000_003))).message).toContain('packed');
  expect((await send({ packed: '{ not base64 }' })).message).toContain('packed');
  expect((await send({ navigate: TEST_METAS[0]!.slug })).message).toContain('keeps no world');
});

test('a world is in its player’s download, and goes with her account', async () => {
  const player = await addPlayer(site);
  await put(player);
  const row = await site.db.player.findUniqueOrThrow({ where: { id: player.id } });
  expect(await exportPlayer(site.db, row)).toMatchObject({ worlds: [{ packed: 'AAAA' }] });
  await site.db.$transaction((tx) => erasePlayer(site.services, tx, row));
  expect(await site.db.world.count({ where: { playerId: player.id } })).toBe(0);
});
