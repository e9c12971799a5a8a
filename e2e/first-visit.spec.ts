import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { emblemPath } from '@playloft/contracts';
import { slugs } from '@playloft/games/server';
import { restingGames } from '@playloft/games/studio';
import { button, chooseFromMe, dialog, newPerson, submitRegistration } from './support/accounts';
import { call } from './support/api';
import { expect, test } from './support/fixtures';
import { expectPlayable, finishRun, GAME, receipt } from './support/play';
import { PHONE } from './support/screens';
import { isThree, pageBudgetKb, scriptsIn, totalKb } from './support/weight';

test('a visitor plays, registers, finishes a run, and has coins and a rank that outlive a restart', async ({
  page,
  site,
}) => {
  const person = newPerson();
  const coins = page.getByRole('status', { name: 'Your coins' });
  await page.goto('/');
  await page.getByRole('link', { name: 'Puzzle', exact: true }).first().click();
  await expect(page.locator('h1')).toHaveText('Puzzle Games');
  await page.getByRole('link', { name: GAME.name, exact: true }).first().click();
  await finishRun(page);

  await button(receipt(page), 'Log in to earn coins').click();
  await button(dialog(page, 'Login'), 'Register').click();
  await submitRegistration(page, person);
  const avatars = dialog(page, 'Choose Your Avatar');
  await expect(button(avatars, 'Confirm')).toBeDisabled();
  await expect(page.locator('.player')).toHaveCount(0);
  await avatars.getByRole('radio', { name: 'Fox 1' }).check();
  await button(avatars, 'Confirm').click();
  await expect(avatars).toBeHidden();
  await expect(page).toHaveURL(GAME.path);
  await expect(coins).toBeHidden();

  await finishRun(page);
  await expect(receipt(page)).toContainText('+10 coins');
  await expect(receipt(page)).toContainText(/Rank #\d/);
  await expect(coins).toHaveText('10 coins');
  await expect(page.getByRole('region', { name: 'Top ten' })).toContainText(person.name);

  await site.restart();
  await page.reload();
  await expect(coins).toHaveText('10 coins');
  await chooseFromMe(page, 'Game Leaderboard');
  await expect(page.getByRole('region', { name: 'Your place' })).toContainText(person.name);
  await chooseFromMe(page, 'My Profile');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(person.name);
  await expect(button(page, 'Change avatar').locator('img')).toHaveAttribute('src', /Fox01/);
});

test('no script imports the table of games, so a new game renames none of them', () => {
  const manifest = join(import.meta.dirname, '../apps/web/dist/.vite/manifest.json');
  const chunks: Record<string, { imports?: string[]; dynamicImports?: string[] }> = JSON.parse(
    readFileSync(manifest, 'utf8'),
  );
  const importersOf = (ending: string) =>
    Object.keys(chunks).filter((source) => {
      const { imports = [], dynamicImports = [] } = chunks[source]!;
      return [...imports, ...dynamicImports].some((other) => other.endsWith(ending));
    });
  const outsiders = importersOf('/chess/index.ts').filter((source) => !source.includes('/chess/'));
  expect(outsiders).toEqual([expect.stringMatching(/browser\.ts$/)]);
  expect(importersOf('/browser.ts')).toEqual([]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('every game has its cover, and those in turn open under the header with no tap, within their script budget', async ({
    page,
  }) => {
    test.slow();
    const games = [];
    for (let cursor: string | undefined = '0'; cursor;) {
      const listing = await call(page, 'games/list_games', { limit: 100, cursor });
      // Other tests on this site may have published uploads.
      games.push(...listing.games.filter(({ slug }) => slugs.includes(slug)));
      cursor = listing.next_cursor ?? undefined;
    }
    expect(new Set(games.map(({ slug }) => slug))).toEqual(new Set(slugs));

    const resting = restingGames();
    for (const game of games) {
      expect((await page.request.get(`/covers/${game.image}`)).status()).toBe(200);
      expect((await page.request.get(emblemPath(game.slug))).status(), game.slug).toBe(200);
      if (resting.includes(game.slug)) continue;
      await page.goto(`/free-online-games/${game.slug}`);
      await expectPlayable(page);
      await expect(page).toHaveTitle(new RegExp(game.name));
      const stage = await page.locator('.player').boundingBox();
      const header = await page.getByRole('banner').boundingBox();
      expect(stage).toMatchObject({ x: 0, y: header?.height, width: 360 });
      expect(stage?.height).toBeGreaterThanOrEqual(540);
      const scripts = await scriptsIn(page);
      expect(scripts.filter(({ compressedKb }) => compressedKb === 0)).toEqual([]);
      expect(totalKb(scripts), game.slug).toBeLessThan(pageBudgetKb(scripts));
      const canvases = await page.locator('.player canvas').count();
      expect(scripts.some(isThree), `${game.slug} loads 3D only to draw it`).toBe(canvases === 2);
    }
  });
});
