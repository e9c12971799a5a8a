/** What a game does on a plain web server. Each venue runs these same tests. */
import { expect, test as base } from './support/fixtures';
import { ENGINE_PARTS, SHOP, VISIT_COUNTER, visits } from './support/small-games';
import { type GameFiles, pageWith } from './support/uploads';
import type { OpenVenue, Venue } from './support/venues';

function onePage(body: string): GameFiles {
  return { 'index.html': pageWith(body) };
}

export function testExportedGames(where: string, openVenue: OpenVenue): void {
  const test = base.extend<{ venue: Venue }>({
    async venue({ page, site }, provide) {
      const venue = await openVenue(page, site);
      await provide(venue);
      await venue.close?.();
    },
  });

  test.describe(`a game ${where}`, () => {
    test('keeps what it stores in any way, through a reload and a new version', async ({
      venue,
    }) => {
      const game = await venue.host(VISIT_COUNTER);
      const frame = await game.open();
      expect(await frame.evaluate(() => origin)).toMatch(venue.origin);
      await expect(frame.locator('p')).toHaveText(visits(1));
      await venue.leave();
      await game.update(VISIT_COUNTER);
      await expect((await game.open()).locator('p')).toHaveText(visits(2));
    });

    test('sees its save after it changes page, reloads or resets', async ({ venue }) => {
      const frame = await (await venue.host(SHOP)).open();
      await frame.getByText('Shop').click();
      await expect(frame.locator('p')).toHaveText('coins 5, name hero');
      await frame.getByText('Back').click();
      await frame.getByText('Again').click();
      await expect(frame.locator('p')).toContainText('coins 8');
      await frame.getByText('Wipe').click();
      await expect(frame.locator('p')).toContainText('coins undefined');
    });

    test('keeps what it saves as it closes, and up to five million characters', async ({
      venue,
      context,
    }) => {
      const game = await venue.host(
        onePage(
          `<script>onpagehide = () => (localStorage.hid = 1); onbeforeunload = () => void (localStorage.warned = 1)</script>`,
        ),
      );
      const frame = await game.open();
      await frame.evaluate(() => void (localStorage.world = 'x'.repeat(5e6)));
      await expect(
        frame.evaluate(() => localStorage.setItem('more', 'x'.repeat(1e6))),
      ).rejects.toThrow('QuotaExceededError');
      await venue.leave();
      // In another tab, since a frame's last words come just after it has gone.
      const reopened = await game.open(await context.newPage());
      const lengths = (): Promise<Record<string, number>> =>
        reopened.evaluate(() =>
          Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key, text.length])),
        );
      await expect.poll(lengths).toEqual({ world: 5e6, hid: 1, warned: 1 });
    });

    test('has its own room beside six others that are large @long', async ({ venue, page }) => {
      const games = [];
      while (games.length < 7) games.push(await venue.host(onePage('<body>')));
      for (const game of games) {
        await (await game.open()).evaluate(() => void (localStorage.world = 'x'.repeat(9e5)));
        await venue.leave();
      }
      for (const game of games) {
        expect(await (await game.open()).evaluate(() => localStorage.world.length)).toBe(9e5);
      }
      // The portal's own storage, where runs wait to be sent, has not paid for them.
      await page.evaluate(() => localStorage.setItem('outbox', 'x'.repeat(4e6)));
    });

    test('in a tab that was left open, sees a newer save and does not undo it', async ({
      venue,
      context,
    }) => {
      const game = await venue.host(onePage('<body>'));
      const old = await game.open();
      await old.evaluate(() => void (localStorage.level = sessionStorage.level = 1));
      const newer = await game.open(await context.newPage());
      await newer.evaluate(() => void (localStorage.level = sessionStorage.level = 9));
      await expect
        .poll(() => old.evaluate(() => [localStorage.level, sessionStorage.level]))
        .toEqual(['9', '1']);
      await old.evaluate(() => void (localStorage.volume = 0));
      await venue.leave();
      expect(
        await (await game.open()).evaluate(() => Object.fromEntries(Object.entries(localStorage))),
      ).toEqual({
        level: '9',
        volume: '0',
      });
    });

    test('has workers, threads, and its own pictures, sound and font', async ({ venue }) => {
      const frame = await (await venue.host(ENGINE_PARTS)).open();
      await frame.getByText('Sound').click();
      await expect
        .poll(async () => (await frame.locator('p').allTextContents()).toSorted())
        .toEqual([
          'classic hi,ok,ok,classic.js',
          'font loaded',
          'module 255,ok,ok,classic.js',
          'picture 255',
          'rules 2',
          'sound heard',
          'texture 0',
          'thread 7',
        ]);
    });

    test('has a new tab, a download, the clipboard and tilt', async ({ venue, page, context }) => {
      const game = await venue.host({
        'index.html': pageWith(`<a href="credits.html" target="_blank">Credits</a>
          <a href="data:,level" download="save.txt">Export</a>
          <button onclick="navigator.clipboard.writeText('9').then(() => (this.textContent = 'Copied'))">Copy</button>`),
        'credits.html': pageWith('<p>Thanks</p>'),
      });
      await context.grantPermissions(['clipboard-write', 'accelerometer', 'gyroscope']);
      const frame = await game.open();
      await frame.getByText('Copy').click();
      await expect(frame.getByRole('button')).toHaveText('Copied');
      // There is no sensor here to give a reading, but a frame without leave could not make one.
      await frame.evaluate('[new Accelerometer(), new Gyroscope()].length');
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        frame.getByText('Export').click(),
      ]);
      expect(download.suggestedFilename()).toBe('save.txt');
      const [tab] = await Promise.all([
        context.waitForEvent('page'),
        frame.getByText('Credits').click(),
      ]);
      await expect(tab.getByText('Thanks')).toBeVisible();
    });
  });
}
