import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Frame, Page } from '@playwright/test';
import { button, logIn, signUp } from './support/accounts';
import { call } from './support/api';
import { expectSound } from './support/audit';
import { confirm, row } from './support/console';
import { expect, test } from './support/fixtures';
import { signInAsStaff } from './support/staff';
import { gameIn, pageWith, play, publish, upload } from './support/uploads';

const SAMPLE = join(import.meta.dirname, '../packages/sdk/sample/index.html');

test.beforeEach(({ page, site }) => signInAsStaff(page, site, 'admin'));

/** Runs a game's code, and gives what it returns or the message of what it throws. */
function run(game: Frame | Page, code: string) {
  return game.evaluate(`(async () => { ${code} })().catch((error) => error.message)`);
}

test('saves follow a player from her visit to her account and her other device, with her score', async ({
  page,
  newDevice,
}) => {
  const game = await publish(page, '<p>Game</p>');
  const first = await newDevice();
  let frame = await play(first, game);
  expect(await run(frame, 'return Playloft.ready()')).toEqual({
    language: 'en',
    muted: false,
    nickname: null,
  });
  await run(frame, `await Playloft.save('hero', { level: 3 })`);
  expect(await run(frame, 'return Playloft.submitScore(12.5)')).toEqual({ best: 12.5, rank: null });

  const person = await signUp(first);
  frame = await play(first, game);
  expect(await run(frame, `return Playloft.load('hero')`)).toEqual({ level: 3 });
  expect(await run(frame, 'return Playloft.ready()')).toEqual({
    language: 'en',
    muted: false,
    nickname: person.name,
  });
  expect(await run(frame, 'return Playloft.submitScore(4)')).toEqual({ best: 12.5, rank: 1 });
  const board = first.getByRole('region', { name: 'Unverified scores' });
  await expect(board.getByRole('listitem')).toHaveText(`1${person.name}12.5`);
  await expectSound(first, 'a game with an unverified board');
  await run(
    frame,
    `for (let level = 4; level <= 300; level += 1) Playloft.save('hero', { level })`,
  );
  await expect
    .poll(async () => (await call(first, 'sdk/get_saves', { navigate: game.slug })).saves)
    .toMatchObject([{ json: '{"level":300}' }]);

  const second = await newDevice();
  await second.goto('/');
  await logIn(second, person);
  await second.route('**/sdk/get_saves', (route) => route.abort(), { times: 1 });
  frame = await play(second, game);
  expect(await run(frame, `return Playloft.load('hero')`)).toContain('could not be reached');
  expect(await run(frame, `return Playloft.load('hero')`)).toEqual({ level: 300 });

  await page.goto(`/admin/games/${game.id}`);
  await confirm(row(page, 'Unverified scores', person.name), 'Remove', 'Forged');
  expect((await call(page, 'sdk/get_board', { navigate: game.slug })).entries).toEqual([]);
});

test('a tab that was left open never saves over a newer save, here or on another device', async ({
  page,
  newDevice,
}) => {
  const game = await publish(page, '<p>Game</p>');
  const person = await signUp(page);
  const [old, phone] = [await play(page, game), await newDevice()];
  await phone.goto('/');
  await logIn(phone, person);
  const saveIn = (frame: Frame, level: number) =>
    run(frame, `return Playloft.save('level', ${level})`);
  const loadIn = (frame: Frame) => run(frame, `return Playloft.load('level')`);
  await saveIn(old, 1);

  for (const [device, level] of [
    [await page.context().newPage(), 5],
    [phone, 9],
  ] as const) {
    await saveIn(await play(device, game), level);
    expect(await saveIn(old, 2)).toContain('has a newer save');
    await expect(page.getByRole('alert')).toContainText('You have a newer save');
    expect(await loadIn(old)).toBe(level);
    expect(await saveIn(old, level + 1)).toBeUndefined();
  }
  await expect(page.getByText('You have a newer save')).toBeHidden();
  expect(await loadIn(await play(phone, game))).toBe(10);
});

test('bad calls are refused by name, on the site and in a game that runs alone', async ({
  page,
}) => {
  const game = await publish(page, '<p>Game</p>');
  const tryAll = (where: Frame | Page) =>
    Promise.all(
      [
        'Playloft.submitScore(NaN)',
        `Playloft.submitScore('9')`,
        'Playloft.save({}, 1)',
        `Playloft.save('a', undefined)`,
        `Playloft.save('a', 'x'.repeat(1e6))`,
        `Playloft.save('a', [1]).then(() => Playloft.adBreak()).then(() => Playloft.load('a'))`,
      ].map((code) => run(where, `return ${code}`)),
    );
  const answers = [
    'A score must',
    'A score must',
    'A key must',
    'A save must',
    '1000000 characters',
  ];
  const expected = [...answers.map((words) => expect.stringContaining(words)), [1]];
  expect(await tryAll(await play(page, game))).toEqual(expected);
  await page.goto(game.frame!.url);
  expect(await tryAll(page)).toEqual(expected);
});

test('the sample game hears the page’s controls, and the console shows its calls', async ({
  page,
}) => {
  const game = await upload(page, { 'index.html': await readFile(SAMPLE) });
  await page.goto(`/admin/games/${game.id}`);
  const frame = await gameIn(page);
  await frame.getByRole('button', { name: 'Play' }).click();
  const calls = page.getByRole('region', { name: 'SDK calls' });
  for (const made of ['load("progress") → null', 'adBreak()', 'playing(true)']) {
    await expect(calls).toContainText(made);
  }
  await expectSound(page, 'a game’s trial');

  await button(page, 'Publish').click();
  await expect(button(page, 'Hide')).toBeVisible();
  const played = await play(page, game);
  await run(played, `Playloft.on('mute', (muted) => (document.title = 'Muted ' + muted))`);
  await button(page, 'Pause').click();
  await expect(played.locator('body')).toHaveClass('paused');
  await button(page, 'Resume').click();
  await expect(played.locator('body')).not.toHaveClass('paused');
  await button(page, 'Mute').click();
  await expect.poll(() => played.title()).toBe('Muted true');
});

test('an embedded game loads the SDK from the site', async ({ page, site }) => {
  const embed_url = 'https://games.example/far/';
  const { id, slug } = await call(page, 'admin/embed_game', { name: 'Far Away', embed_url });
  await call(page, 'admin/edit_game', { id, hidden: false });
  const sdk = await (await page.request.get(`${site.url}/sdk/v1.js`)).text();
  const body = pageWith(`<script>${sdk}</script>`);
  await page.route(embed_url, (route) => route.fulfill({ contentType: 'text/html', body }));
  const { name } = await signUp(page);
  await page.goto(`/${slug}`);
  await button(page, 'Allow and play').click();
  const frame = await gameIn(page);
  expect(await run(frame, 'return (await Playloft.ready()).nickname')).toBe(name);
  expect(await run(frame, 'return Playloft.submitScore(7)')).toEqual({ best: 7, rank: 1 });
});

test('games written for Poki and CrazyGames start, save and get through their ads', async ({
  page,
}) => {
  const asked: string[] = [];
  await page.route(/poki\.com|crazygames\.com/, (route) => {
    asked.push(route.request().url());
    return route.abort();
  });
  const poki = await publish(
    page,
    '<script src="https://game-cdn.poki.com/scripts/v2/poki-sdk.js"></script>',
  );
  const throughAds = `await PokiSDK.init(); PokiSDK.gameLoadingFinished(); PokiSDK.happyTime(1);
    await PokiSDK.commercialBreak(); return PokiSDK.rewardedBreak()`;
  expect(await run(await play(page, poki), throughAds)).toBe(true);

  const crazy = await publish(page, '<body>');
  const visit = `const script = document.createElement('script');
    script.src = 'https://sdk.crazygames.com/crazygames-sdk-v3.js';
    await new Promise((resolve) => (document.body.appendChild(script).onload = resolve));
    const { SDK } = CrazyGames;
    await SDK.init();
    SDK.game.loadingStop();
    SDK.data.setItem('visits', Number(SDK.data.getItem('visits')) + 1);
    await new Promise((adFinished) => SDK.ad.requestAd('rewarded', { adFinished }));
    await Playloft.load('crazygames');
    return SDK.data.getItem('visits')`;
  for (const count of ['1', '2']) expect(await run(await play(page, crazy), visit)).toBe(count);
  expect(asked).toEqual([]);
});
