/** `npm run screenshots -- [slug…]` photographs the bot at play, for the store's product pages. */
import { join } from 'node:path';
import {
  at,
  autoplay,
  type Bot,
  levelCount,
  type Recording,
  resolveSetup,
  type RunSetup,
} from '@playloft/engine/rules';
import type { Game } from '@playloft/engine/stage';
import { loadBot } from '@playloft/games/server';
import { DESKTOP, launchOptions, openGame } from '@playloft/games/studio';
import { type Browser, chromium } from '@playwright/test';
import sharp from 'sharp';
import { openStudio } from '../../games/studio/server';
import { SCREENSHOTS } from './folders';
import { SOLD } from './sold';

/** How far through the levels, and through that level's run, each picture is taken. */
const MOMENTS = [0.2, 0.45, 0.7];
const WIDTH_PX = 800;
/** Long enough for a deal or an entrance. */
const SETTLE_MS = 900;

function runUpTo(share: number, game: Game, bot: Bot, seed: number): RunSetup & Recording {
  const level = Math.ceil(levelCount(game.meta) * share);
  const setup = { ...resolveSetup(game.meta, { level }), seed };
  const { log } = autoplay(game.rules, bot, setup);
  const played = Math.floor(log.length * share);
  return { ...setup, ticks: at(log, played)[0], log: log.slice(0, played) };
}

async function photograph(browser: Browser, baseURL: string, slug: string): Promise<void> {
  const { game }: { game: Game } = await import(`@playloft/games/${slug}/index.ts`);
  const bot = await loadBot(slug);
  for (const [index, share] of MOMENTS.entries()) {
    const page = await browser.newPage({ ...DESKTOP, baseURL });
    await openGame(page, game, runUpTo(share, game, bot, index + 1));
    await page.addStyleTag({ content: '.player-veil { display: none }' });
    await page.waitForTimeout(SETTLE_MS);
    const file = join(SCREENSHOTS, `${slug}-${index + 1}.webp`);
    await sharp(await page.screenshot())
      .resize(WIDTH_PX)
      .webp({ quality: 72 })
      .toFile(file);
    await page.close();
    console.log(file);
  }
}

const named = process.argv.slice(2).filter((name) => name !== '--');
const unknown = named.find((slug) => !SOLD.includes(slug));
if (unknown) throw new Error(`"${unknown}" is not sold. These are: ${SOLD.join(', ')}`);

const studio = await openStudio();
const browser = await chromium.launch(launchOptions);
try {
  for (const slug of named.length > 0 ? named : SOLD) await photograph(browser, studio.url, slug);
} finally {
  await browser.close();
  await studio.close();
}
