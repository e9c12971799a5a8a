/**
 * `npm run shots -- [slug or /route…] [--level N] [--seed S] [--option name=value]` photographs
 * each game's start, middle and end on a phone and a desktop. Routes go to the site's own script.
 * `--language pseudo` shows the games in padded words.
 */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Recording, RunSetup } from '@playloft/engine/rules';
import type { Game } from '@playloft/engine/stage';
import { type Browser, type BrowserContextOptions, chromium } from '@playwright/test';
import { loadBot } from '../src/server';
import { readArguments } from './arguments';
import { launchOptions } from './chromium';
import { writeContactSheet } from './contact-sheet';
import { DESKTOP, openGame, PHONE } from './driver';
import { chosenGames, gameFile, REPOSITORY, shotFile } from './folders';
import { momentsOf } from './moments';
import { openStudio } from './server';

const DEVICES = { phone: { ...PHONE, deviceScaleFactor: 2 }, desktop: DESKTOP };
/** Long enough for a deal or an entrance, and short of the result screen. */
const SETTLE_MS = 900;

const command = readArguments();

async function photograph(
  browser: Browser,
  device: BrowserContextOptions,
  game: Game,
  saved: RunSetup & Recording,
  name: string,
): Promise<string> {
  const page = await browser.newPage(device);
  page.on('pageerror', (error) => console.error(error));
  const driver = await openGame(page, game, saved, command.language);
  const phase = await driver.phase();
  if (game.meta.keepsWorld) {
    await page.waitForTimeout(SETTLE_MS);
  } else if (phase === 'running') {
    await page.addStyleTag({ content: '.player-veil { display: none }' });
  } else {
    if (phase !== 'waiting') await page.getByRole('dialog').waitFor();
    await page.waitForTimeout(SETTLE_MS);
  }
  await page.screenshot({ path: shotFile(name) });
  await page.close();
  return shotFile(name);
}

async function photographGame(browser: Browser, baseURL: string, slug: string): Promise<void> {
  const { game }: { game: Game } = await import(gameFile(slug, 'index.ts'));
  const setup = command.setupFor(game.meta);
  const moments = Object.entries(momentsOf(game.rules, await loadBot(slug), setup));
  const rows = [];
  for (const [deviceName, device] of Object.entries(DEVICES)) {
    const pictures = [];
    for (const [moment, recording] of moments) {
      const name = `${slug}-${deviceName}-${moment}.png`;
      pictures.push(
        await photograph(browser, { ...device, baseURL }, game, { ...setup, ...recording }, name),
      );
    }
    rows.push({ height: deviceName === 'phone' ? 760 : 400, pictures });
  }
  await writeContactSheet(shotFile(`${slug}.png`), rows);
  console.log(shotFile(`${slug}.png`));
}

async function photographGames(slugs: readonly string[]): Promise<void> {
  const studio = await openStudio();
  const browser = await chromium.launch(launchOptions);
  try {
    for (const slug of slugs) await photographGame(browser, studio.url, slug);
  } finally {
    await browser.close();
    await studio.close();
  }
}

const everything = command.names.length === 0;
const routes = command.names.filter((name) => name.startsWith('/'));
const named = command.names.filter((name) => !name.startsWith('/'));
if (everything || named.length > 0) await photographGames(chosenGames(named));
if (everything || routes.length > 0) {
  const script = join(REPOSITORY, 'e2e/shots.ts');
  execFileSync(process.execPath, [...process.execArgv, script, ...routes], { stdio: 'inherit' });
}
