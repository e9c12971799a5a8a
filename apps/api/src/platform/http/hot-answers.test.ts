import { API_BASE } from '@playloft/contracts';
import { range } from '@playloft/engine/rules';
import { expect, test } from 'vitest';
import { addPlayer } from '../../testing/players';
import { sharedSite } from '../../testing/site';
import { addStaff } from '../../testing/staff';

const FRIEND = 'https://friend.example';
const site = await sharedSite({ settings: { CORS_ORIGINS: FRIEND } });
const crowd = <Result>(ask: () => Promise<Result>) => Promise.all(range(60).map(ask));

test('a crowd gets one right answer, in each encoding', async () => {
  const url = `${site.url}${API_BASE}games/get_dashboard_details`;
  const expected = await (await fetch(url)).text();
  for (const encoding of ['br', 'gzip', 'identity']) {
    const texts = await crowd(async () =>
      (await fetch(url, { headers: { 'accept-encoding': encoding } })).text(),
    );
    expect(new Set(texts)).toEqual(new Set([expected]));
  }
});

test('a crowd that refuses an encoding never gets it', async () => {
  const url = `${site.url}${API_BASE}games/get_dashboard_details`;
  const headers = { 'accept-encoding': 'br;q=0, gzip;q=0.8' };
  const encodings = await crowd(async () =>
    (await fetch(url, { headers })).headers.get('content-encoding'),
  );
  expect(new Set(encodings)).toEqual(new Set(['gzip']));
});

test('an answer from memory has the headers of any other, and its ETag works', async () => {
  const url = `${site.url}${API_BASE}games/list_games`;
  const ask = (headers = {}) => fetch(url, { headers: { origin: FRIEND, ...headers } });
  await crowd(ask);
  const { headers } = await ask();
  expect(Object.fromEntries(headers)).toMatchObject({
    'access-control-allow-origin': FRIEND,
    'cache-control': 'public, max-age=0, s-maxage=2',
    'content-type': 'application/json; charset=utf-8',
    vary: expect.stringContaining('Origin'),
    'x-content-type-options': 'nosniff',
    'x-request-id': expect.any(String),
  });
  const statuses = await crowd(
    async () => (await ask({ 'if-none-match': headers.get('etag') })).status,
  );
  expect(new Set(statuses)).toEqual(new Set([304]));
});

test('amid a crowd, a player sees her new score at once and staff their edit, and others soon', async () => {
  const [player, admin] = [await addPlayer(site), await addStaff(site)];
  const board = () => site.visitor.call('games/get_game_leaderboard', { navigate: 'chess' });
  await crowd(board);
  await player.play(70);
  expect(
    (await player.call('games/get_game_leaderboard', { navigate: 'chess' })).entries,
  ).toMatchObject([{ score: 70 }]);
  await expect.poll(board).toMatchObject({ entries: [{ score: 70 }], me: null });

  const total = async () => (await site.visitor.call('games/list_games')).total;
  await crowd(total);
  await admin.call('admin/set_games_hidden', { ids: [1], hidden: true });
  expect(await total()).toBe(6);
});
