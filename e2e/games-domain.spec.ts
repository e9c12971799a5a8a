import { freePort } from '@playloft/api/testing';
import { gamePath } from '@playloft/contracts';
import { launchOptions } from '@playloft/games/studio';
import { button, signUp } from './support/accounts';
import { chooseGameZip } from './support/console';
import { expect, test } from './support/fixtures';
import { VISIT_COUNTER } from './support/small-games';
import { signInAsStaff } from './support/staff';
import { play, publish } from './support/uploads';

// The same server under a second name, which only this browser knows.
const DOMAIN = 'games.test';

test.use({
  launchOptions: {
    ...launchOptions,
    args: [...(launchOptions.args ?? []), `--host-resolver-rules=MAP *.${DOMAIN} 127.0.0.1`],
  },
  settings: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const port = await freePort();
      await provide({ PORT: String(port), GAMES_URL: `http://${DOMAIN}:${port}` });
    },
    { scope: 'worker' },
  ],
});

test('on a domain of its own, an upload reaches nothing of the portal and keeps its saves @long', async ({
  page,
  site,
}) => {
  await signInAsStaff(page, site, 'admin');
  await signUp(page);
  await page.goto('/admin/games/new');
  await chooseGameZip(page.getByLabel('The game’s zip'), 'Far Tapper');
  // Without https the origin cannot hold a draft's version, so the console's trial is sandboxed.
  await expect(page.getByText('without an origin of its own')).toBeVisible();
  await button(page, 'Publish').click();
  await expect(button(page, 'Hide')).toBeVisible();

  await page.goto(gamePath('far-tapper'));
  const game = page.frameLocator('iframe');
  await expect(game.getByText(/^Reached/)).toHaveText('Reached nothing');
  expect(await game.locator('body').evaluate(() => origin)).toContain(`.${DOMAIN}:`);
  await game.getByRole('button').click();
  await expect(game.getByRole('button')).toHaveText('Pressed 1');
  await page.reload();
  await expect(game.getByRole('button')).toHaveText('Pressed 1');

  await play(page, await publish(page, VISIT_COUNTER));
  await expect(game.locator('p')).toContainText('visits=1, database 1');
  await page.reload();
  await expect(game.locator('p')).toContainText('visits=2, database 2');
});
