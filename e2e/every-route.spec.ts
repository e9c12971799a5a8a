import { WITH_BONUSES } from '@playloft/api/testing';
import type { Page } from '@playwright/test';
import { button, chooseFromMe, dialog, signUp, submitAge } from './support/accounts';
import { expectSound } from './support/audit';
import { expect, test } from './support/fixtures';
import { finishRun, GAME, receipt } from './support/play';
import { LAYOUTS, ROUTES } from './support/routes';
import { DESKTOP, PHONE } from './support/screens';
import { BUDGETS_KB, scriptsOf, totalKb } from './support/weight';

test.use({ settings: WITH_BONUSES });

const MOST_LAYOUT_SHIFT = 0.02;

function layoutShift(page: Page) {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, shift) => sum + shift.toJSON().value, 0);
  });
}

for (const screen of [PHONE, DESKTOP]) {
  const tag = screen === DESKTOP ? '@long' : [];
  test.describe(`at ${screen.viewport.width} px`, { tag }, () => {
    test.use(screen);

    test('every route is accessible, steady, quiet and self-contained', async ({ page, site }) => {
      test.slow();
      const faults: string[] = [];
      page.on(
        'console',
        (message) => message.type() === 'error' && faults.push(`${page.url()}: ${message.text()}`),
      );
      page.on(
        'request',
        (request) => request.url().startsWith(site.url) || faults.push(request.url()),
      );

      for (const route of process.env.LONG_TESTS ? ROUTES : LAYOUTS) {
        expect.soft((await page.goto(route))?.status(), route).toBe(200);
        await expectSound(page, route);
        expect.soft(await layoutShift(page), route).toBeLessThan(MOST_LAYOUT_SHIFT);
      }
      expect(faults).toEqual([]);
    });

    test('so are the dialogs, and a player’s own pages', async ({ page }) => {
      await page.goto('/');
      // Each part that loads on the way down pushes the foot further off.
      await expect
        .poll(async () => {
          await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
          return page.getByRole('link', { name: /^Education/ }).count();
        })
        .toBe(1);
      await expectSound(page, 'the foot of home');
      await button(page, 'Login').click();
      await button(dialog(page, 'Login'), 'Login').click();
      await expectSound(page, 'Login');
      await button(dialog(page, 'Login'), 'Register').click();
      await submitAge(page, 9);
      await expectSound(page, 'Register');

      await signUp(page);
      await page.goto(GAME.path);
      await finishRun(page);
      await expect(receipt(page)).toContainText('+10 coins');
      await expectSound(page, 'a result');
      await chooseFromMe(page, 'Game Leaderboard');
      await expect(page.getByRole('region', { name: 'Your place' })).toBeVisible();
      await expectSound(page, 'a board');
      await chooseFromMe(page, 'My Profile');
      for (const section of ['Account', 'Scores', 'Coins']) {
        await page.getByRole('radio', { name: section }).check();
        await expectSound(page, section);
      }
      await button(page, 'Change avatar').click();
      await expectSound(page, 'the avatars');
    });
  });
}

test('home keeps within its script budget, with nothing of the store or the console', async ({
  browser,
  site,
}) => {
  const scripts = await scriptsOf(browser, site.url);
  expect(totalKb(scripts)).toBeLessThan(BUDGETS_KB.home);
  const code = await Promise.all(scripts.map(async ({ url }) => (await fetch(url)).text()));
  expect(code.join().match(/shop\/\w+|admin\/\w+/g)).toBeNull();
});
