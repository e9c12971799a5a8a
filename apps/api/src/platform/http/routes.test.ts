import { API_BASE } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { describe, expect, test } from 'vitest';
import { answerOf, clientOf } from '../../testing/client';
import { addPlayer, registration } from '../../testing/players';
import { freshSite, sharedSite } from '../../testing/site';

const site = await sharedSite({
  settings: { FEATURE_REFERRAL: 'true', TRACKING: 'on', CORS_ORIGINS: 'https://app.example.com' },
});

async function post(path: string, body: string, headers: Record<string, string> = {}) {
  headers = { 'content-type': 'application/json', ...headers };
  return answerOf(await fetch(site.url + API_BASE + path, { method: 'POST', headers, body }));
}

describe('bad input gets the envelope and its cause', () => {
  test.each([
    ['{"email_address":', 'The body is not valid JSON'],
    ['{"__proto__":{"admin":true}}', 'The body is not valid JSON'],
    ['[]', 'The request body: Invalid input: expected object, received array'],
    ['', 'Email Address is required'],
    ['{"email_address":7}', 'email_address: Invalid input: expected string, received number'],
    [
      '{"email_address":"a\\u0000@b.co"}',
      'Text must not contain a NUL or a broken Unicode character',
    ],
    [
      '{"email_address":"\\ud800@b.co"}',
      'Text must not contain a NUL or a broken Unicode character',
    ],
    ['['.repeat(9000) + ']'.repeat(9000), 'JSON must not nest deeper than 12'],
  ])('body %#', async (body, message) => {
    const answer = await post('user/user_login', body);
    expect(answer).toMatchObject({ status: 400, code: 400, message, body: null });
  });

  test('a body that is too large', async () => {
    const answer = await post('user/user_login', JSON.stringify({ password: 'x'.repeat(70_000) }));
    expect(answer).toMatchObject({ status: 413, message: 'The body must not exceed 65536 bytes' });
  });

  test('a form instead of JSON', async () => {
    const answer = await post('user/user_login', '{}', { 'content-type': 'text/plain' });
    expect(answer).toMatchObject({
      code: 400,
      message: expect.stringContaining('application/json'),
    });
  });

  test('an unknown call, a wrong method and a broken address', async () => {
    expect(await post('user/nothing', '{')).toMatchObject({ status: 404, code: 404 });
    const byGet = await answerOf(await fetch(`${site.url}${API_BASE}user/logout`));
    expect(byGet).toMatchObject({ code: 404, message: expect.stringContaining('as a POST') });
    expect(await post('%E0%A4%A', '{}')).toMatchObject({ status: 400, code: 400 });
  });
});

describe('public reads', () => {
  const read = (path: string, headers = {}) => fetch(site.url + API_BASE + path, { headers });

  test('answer GET with an ETag, and 304 while nothing changes', async () => {
    const first = await read('games/list_games?listing=sports-games&limit=1');
    expect((await answerOf(first)).body).toMatchObject({ total: 2, next_cursor: '1' });
    expect(first.headers.get('cache-control')).toContain('public');

    const etag = { 'if-none-match': first.headers.get('etag')! };
    expect((await read('games/list_games?listing=sports-games&limit=1', etag)).status).toBe(304);
  });

  test('never depend on the caller by GET', async () => {
    const player = await addPlayer(site);
    const login = { authorization: `Bearer ${player.token}` };
    const byGet = await answerOf(await read('games/get_game_details?navigate=chess', login));
    expect(byGet.body).toMatchObject({ version: 'v1' });

    const byPost = await player.send('games/get_game_details', { navigate: 'chess' });
    expect(byPost.body?.version).toBe('v2');
    expect(byPost.headers.get('cache-control')).toBe('no-store');
  });

  test('name a bad parameter', async () => {
    const answer = await answerOf(await read('games/list_games?limit=101'));
    expect(answer).toMatchObject({ code: 400, message: expect.stringMatching(/^limit: .*100/) });
  });
});

describe('the login cookie', () => {
  async function loginCookie() {
    const { headers } = await site.visitor.send('user/user_register', registration());
    return headers.get('set-cookie')!;
  }

  test('is hidden from scripts and from other sites', async () => {
    expect(await loginCookie()).toMatch(/HttpOnly; SameSite=Lax/);
  });

  test.each([
    [{ origin: 'http://localhost:3000' }, 200],
    [{ origin: 'https://app.example.com' }, 200],
    [{ 'sec-fetch-site': 'same-origin' }, 200],
    [{ origin: 'https://other.example.com' }, 403],
    [{ origin: 'null' }, 403],
    [{ 'sec-fetch-site': 'same-site' }, 403],
  ])('sent with %o gets %i', async (headers, code) => {
    const [cookie = ''] = (await loginCookie()).split(';');
    const answer = await clientOf(site.url, { cookie, ...headers }).send('user/get_my_profile');
    expect(answer.code).toBe(code);
  });

  test('may be sent from the listed origins only', async () => {
    const allowed = async (origin: string) => {
      const headers = { origin, 'access-control-request-method': 'POST' };
      const response = await fetch(`${site.url}${API_BASE}user/logout`, {
        method: 'OPTIONS',
        headers,
      });
      return response.headers.get('access-control-allow-origin');
    };
    expect(await allowed('https://app.example.com')).toBe('https://app.example.com');
    expect(await allowed('https://other.example.com')).toBeNull();
  });
});

test('a feature that is switched off answers 404', async () => {
  const plain = await freshSite({ settings: { FEATURE_COINS: 'false' } });
  const player = await addPlayer(plain);
  expect((await player.send('games/get_user_coins')).status).toBe(404);
  expect((await player.send('games/get_leaderboard_userV2')).status).toBe(404);
  expect((await player.send('games/start_run', { navigate: 'chess' })).status).toBe(404);
  expect((await player.send('games/list_games', { listing: 'coin-games' })).status).toBe(404);
  expect((await player.call('games/get_game_details', { navigate: 'chess' })).version).toBe('v1');
});

test('the OpenAPI document holds every call, and its page needs no other host', async () => {
  const document = await (await fetch(`${site.url}/api/docs/json`)).json();
  expect(Object.keys(document.paths)).toEqual(Object.keys(calls).map((path) => `/${path}`));

  const page = await fetch(`${site.url}/api/docs`);
  expect(page.status).toBe(200);
  expect(await page.text()).not.toMatch(/(src|href)="(https?:)?\/\//);
});

test('the health checks answer', async () => {
  expect((await fetch(`${site.url}/healthz`)).status).toBe(200);
  expect((await fetch(`${site.url}/readyz`)).status).toBe(200);
});
