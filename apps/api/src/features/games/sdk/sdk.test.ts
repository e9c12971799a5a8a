import { SDK_LIMITS } from '@playloft/contracts';
import { range } from '@playloft/engine/rules';
import { expect, test } from 'vitest';
import { HOUR_MS, SECOND_MS } from '../../../platform/clock';
import { addPlayer } from '../../../testing/players';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';
import { exportPlayer } from '../../people/accounts/personal-data';

const site = await sharedSite();
const admin = await addStaff(site);

async function addedGame() {
  const { id, slug } = (await admin.upload('admin/upload_game', '<html>')).body!;
  await admin.call('admin/edit_game', { id, hidden: false });
  return { id, navigate: slug };
}

test('a board keeps each player’s best, gives a tie to the first, and pays nothing', async () => {
  const { id, navigate } = await addedGame();
  const [ann, bo] = [await addPlayer(site), await addPlayer(site)];
  expect(await ann.call('sdk/submit_score', { navigate, score: 9.5 })).toEqual({
    best: 9.5,
    rank: 1,
  });
  site.clock.advance(SECOND_MS);
  expect(await bo.call('sdk/submit_score', { navigate, score: 9.5 })).toEqual({
    best: 9.5,
    rank: 2,
  });
  expect(await ann.call('sdk/submit_score', { navigate, score: -1 })).toEqual({
    best: 9.5,
    rank: 1,
  });

  const board = await bo.call('sdk/get_board', { navigate, limit: 1 });
  expect(board).toMatchObject({ verified: false, entries: [{ rank: 1 }], me: { rank: 2 } });
  expect(JSON.stringify(board)).not.toContain(ann.id);
  expect([await site.db.ledgerEntry.count(), await site.db.best.count()]).toEqual([0, 0]);

  await site.db.player.update({ where: { id: ann.id }, data: { bannedAt: site.clock.now() } });
  expect(await bo.call('sdk/get_board', { navigate })).toMatchObject({
    entries: [{}],
    me: { rank: 1 },
  });
  await admin.call('admin/delete_unverified_scores', { id, reason: 'New season' });
  expect((await site.visitor.call('sdk/get_board', { navigate })).entries).toEqual([]);
});

test('a built-in game takes no score from the SDK', async () => {
  const player = await addPlayer(site);
  const { slug } = await site.db.game.findFirstOrThrow({ where: { source: 'built_in' } });
  expect((await player.send('sdk/submit_score', { navigate: slug, score: 1 })).code).toBe(201);
});

test('saves are one player’s in one game, and a late arrival does not replace a newer one', async () => {
  const [{ navigate }, other] = [await addedGame(), await addedGame()];
  const [ann, bo] = [await addPlayer(site), await addPlayer(site)];
  await ann.call('sdk/put_saves', { navigate, saves: [{ key: 'level', json: '5' }] });
  await ann.call('sdk/put_saves', {
    navigate,
    saves: [{ key: 'level', json: '2', age_ms: HOUR_MS }],
  });

  expect((await ann.call('sdk/get_saves', { navigate })).saves).toEqual([
    { key: 'level', json: '5', age_ms: 0, revision: 1 },
  ]);
  expect((await bo.call('sdk/get_saves', { navigate })).saves).toEqual([]);
  expect((await ann.call('sdk/get_saves', { navigate: other.navigate })).saves).toEqual([]);
  const row = await site.db.player.findUniqueOrThrow({ where: { id: ann.id } });
  expect(await exportPlayer(site.db, row)).toMatchObject({
    sdkSaves: [{ key: 'level', json: '5' }],
  });
});

test('a tab replaces only the save that it read, or its own', async () => {
  const { navigate } = await addedGame();
  const player = await addPlayer(site);
  async function put(tab: string, revision: number, json: string) {
    const saves = [{ key: 'level', json, follows: { tab, revision } }];
    return (await player.call('sdk/put_saves', { navigate, saves })).overtaken;
  }
  expect([await put('old', 0, '1'), await put('old', 0, '2')]).toEqual([[], []]);
  expect([await put('new', 2, '3'), await put('new', 2, '9')]).toEqual([[], []]);
  expect([await put('old', 0, '2'), await put('old', 0, '9')]).toEqual([['level'], []]);
  expect((await player.call('sdk/get_saves', { navigate })).saves).toMatchObject([
    { json: '9', revision: 4 },
  ]);
});

test('saves past a limit are refused whole, and the earlier ones stay', async () => {
  const { navigate } = await addedGame();
  const player = await addPlayer(site);
  const put = async (saves: { key: string; json: string }[]) =>
    (await player.send('sdk/put_saves', { navigate, saves })).message;
  const large = JSON.stringify('界'.repeat(SDK_LIMITS.savesLength * 0.9));
  expect(await put([{ key: 'world', json: large }])).toBe('Success');
  expect(await put([{ key: 'copy', json: large }])).toContain('1000000 characters');
  expect(await put(range(100).map((key) => ({ key: `${key}`, json: '1' })))).toContain('100 keys');
  expect(await put([{ key: 'world', json: '{' }])).toContain('JSON');
  expect(
    (await player.call('sdk/get_saves', { navigate })).saves.map(({ json }) => json === large),
  ).toEqual([true]);
});
