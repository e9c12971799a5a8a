/** A site from its first start to a restored backup, worked through the browser as its operator would. */
import { type BuiltSite, startBuiltSite } from '@playloft/api/testing';
import type { Locator, Page } from '@playwright/test';
import { button, fill } from './accounts';
import { openSection } from './console';
import { expect, test as base } from './fixtures';
import { DESKTOP, PHONE } from './screens';
import { STAFF_PASSWORD } from './staff';

export const test = base.extend<{ newSite: () => Promise<BuiltSite> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  newSite: async ({}, provide) => {
    const sites: BuiltSite[] = [];
    await provide(async () => {
      const site = await startBuiltSite({ BACKUPS_KEPT: '1' });
      sites.push(site);
      return site;
    });
    for (const site of sites) await site.stop();
  },
});

/** Runs in the page: its pictures in view and its fonts have come, and so have those of the site's preview. */
function isDrawn(): boolean {
  const preview = document.querySelector<HTMLIFrameElement>('iframe[src="/"]')?.contentDocument;
  return [document, preview ?? document].every(
    (page) =>
      page.querySelector('h1') &&
      page.fonts.status === 'loaded' &&
      [...page.images].every((image) => image.complete || image.loading === 'lazy'),
  );
}

/** Keeps the screen at both sizes among the test's results, and checks that it fits a phone. */
export async function keepPictures(page: Page, name: string): Promise<void> {
  for (const [size, { viewport }] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    await page.setViewportSize(viewport);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth), name)
      .toBe(viewport.width);
    await page.evaluate(() => scrollTo(0, 0));
    await page.waitForFunction(isDrawn);
    const fullPage = await page.evaluate(
      () => document.documentElement.scrollHeight < 3 * innerHeight,
    );
    await page.screenshot({ path: test.info().outputPath(`${name}-${size}.png`), fullPage });
  }
}

export async function followPrintedLink(page: Page, site: BuiltSite): Promise<void> {
  await page.goto(/http\S+#\S+/.exec(site.greeting())?.[0] ?? '');
  await fill(page, { 'Email Address': 'owner@example.com', Password: STAFF_PASSWORD });
  await keepPictures(page, 'guide-0-welcome');
  await button(page, 'Become the admin').click();
  await expect(page.locator('h1')).toHaveText('Setup guide');
}

export async function finishStep(page: Page, next: string): Promise<void> {
  await button(page, 'Save and go on').click();
  await expect(page.locator('[aria-current=step]')).toHaveText(next);
}

/** Downloads a backup from the console, and restores it into an empty site. */
export async function moveTo(page: Page, empty: BuiltSite): Promise<void> {
  await openSection(page, 'Backups');
  await button(page, 'Back up now').click();
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 120_000 }),
    button(page, 'Download').click({ timeout: 120_000 }),
  ]);
  const file = await download.path();
  await empty.restart(() => empty.cli('restore', file));
}

/** All of a home page that is the site's own: its head, its pictures' bytes and its first data. */
export async function homeOf({ url }: BuiltSite): Promise<string[]> {
  const html = await (await fetch(url)).text();
  const pictures = [...new Set(html.match(/\/(brand|covers\/uploaded)\/[\w.-]+/g))];
  const bytes = pictures.map(async (path) =>
    Buffer.from(await (await fetch(url + path)).arrayBuffer()).toString('base64'),
  );
  return [html.replaceAll(url, '').replaceAll(/ nonce=".+?"/g, ''), ...(await Promise.all(bytes))];
}

/** Picks an option in each of these lists. */
export function choose(fields: Record<string, string>): (form: Locator | Page) => Promise<void> {
  return async (form) => {
    for (const [label, option] of Object.entries(fields))
      await form.getByLabel(label, { exact: true }).selectOption(option);
  };
}

export async function removeRows(page: Page, names: string[]): Promise<void> {
  for (const name of names) {
    await button(page, `Remove ${name}`).click();
    await expect(page.getByText(`${name} is removed.`)).toBeVisible();
  }
}
