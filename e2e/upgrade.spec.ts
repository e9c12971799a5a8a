/** What an earlier release left in a player's browser, opened by today's site. */
import { RELEASES, removeFolder, unpackRelease } from '@playloft/api/testing';
import { gamePath } from '@playloft/contracts';
import { call } from './support/api';
import { expect, test } from './support/fixtures';
import { GAME, score } from './support/play';

test.use({ settings: { LOG_LEVEL: 'silent', SITE_NAME: 'Upgraded' } });

for (const version of RELEASES) {
  test(`a browser from release ${version} keeps its run, outbox, favourites and saves`, async ({
    page,
    site,
  }) => {
    const release = await unpackRelease(version);
    await site.restart(async () => {
      await site.cli('restore', '--force', release.backup);
      // However long ago the release was, her tickets are from yesterday.
      await site.sql(
        "UPDATE runs SET started_at = started_at + (now() - interval '1 day' - $1::timestamptz)",
        [release.at],
      );
    });
    await removeFolder(release.folder);
    await call(page, 'user/user_login', {
      email_address: 'cat@example.com',
      password: 'open sesame',
    });
    const coins = async () => (await call(page, 'games/get_user_coins', {})).total_coin;
    const before = await coins();
    await page.goto('/favicon.svg');
    await page.evaluate((items) => {
      for (const { name, value } of items) localStorage.setItem(name, value);
    }, release.localStorage);

    await page.goto(GAME.path);
    await expect(score(page)).toHaveText('30');
    await expect(page.getByRole('button', { name: 'Favourite', pressed: true })).toBeVisible();
    await expect.poll(coins).toBe(before + 30);
    await expect
      .poll(async () => (await call(page, 'user/sync_favourites', {})).favourites)
      .toMatchObject([{ slug: GAME.slug }]);

    await page.goto(gamePath('tapper'));
    await expect(page.frameLocator('iframe:visible').getByRole('button')).toHaveText('Pressed 3');
  });
}
