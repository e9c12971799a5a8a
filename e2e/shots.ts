/** Photographs routes of the built site on a phone and a desktop: `npm run shots -- /route…`. */
import { mkdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { startBuiltSite } from '@playloft/api/testing';
import { CONSOLE_ROOT } from '@playloft/contracts';
import { type BrowserContext, chromium } from '@playwright/test';
import { launchOptions, writeContactSheet } from '@playloft/games/studio';
import { ROUTES } from './support/routes';
import { DESKTOP, PHONE } from './support/screens';
import { signInAsStaff } from './support/staff';
import { WITH_STORE } from './support/store';

const FOLDER = fileURLToPath(new URL('../.shots/site/', import.meta.url));
const DEVICES = { phone: PHONE, desktop: DESKTOP };
const SETTLE_MS = 500;
const ROUTES_PER_ROW = 3;

/** Writes the first screen and the whole page, and returns the first's file. */
async function photograph(context: BrowserContext, route: string, device: string): Promise<string> {
  const name = `${FOLDER}${route.replaceAll(/\W+/g, '-').slice(1) || 'home'}-${device}`;
  const page = await context.newPage();
  await page.goto(route, { waitUntil: 'networkidle' });
  await page.locator('h1').waitFor({ state: 'attached' });
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: `${name}.png` });
  await page
    .getByRole('contentinfo')
    .scrollIntoViewIfNeeded({ timeout: 1000 })
    .catch(() => undefined);
  await page.waitForTimeout(SETTLE_MS);
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: `${name}-whole.png`, fullPage: true });
  await page.close();
  return `${name}.png`;
}

const named = process.argv.slice(2);
const routes = named.length > 0 ? named : ROUTES;
await mkdir(FOLDER, { recursive: true });
const site = await startBuiltSite(WITH_STORE);
const browser = await chromium.launch(launchOptions);

// With the event's popup already seen, so that it does not cover home.
const localStorage = [{ name: 'eventModalShown', value: '1' }];
const storageState = { cookies: [], origins: [{ origin: site.url, localStorage }] };

try {
  const pictures: string[] = [];
  for (const route of routes) {
    for (const [device, options] of Object.entries(DEVICES)) {
      const context = await browser.newContext({ ...options, baseURL: site.url, storageState });
      if (route.startsWith(CONSOLE_ROOT)) await signInAsStaff(context, site, 'admin');
      pictures.push(await photograph(context, route, device));
      await context.close();
    }
  }
  const rows = [];
  while (pictures.length > 0)
    rows.push({ height: 440, pictures: pictures.splice(0, ROUTES_PER_ROW * 2) });
  await writeContactSheet(`${FOLDER}all.png`, rows);
  console.log(`${FOLDER}all.png`);
} finally {
  await browser.close();
  await site.stop();
}
