/** `npm run covers -- [slug…]` paints covers into each game's folder, and a shelf of them all. */
import { existsSync, mkdirSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import sharp, { type Sharp } from 'sharp';
import { slugs } from '../src/slugs';
import { launchOptions } from './chromium';
import { writeContactSheet } from './contact-sheet';
import { chosenGames, gameFile, shotFile } from './folders';
import { openStudio } from './server';

const FORMATS = [
  { file: 'square.webp', width: 512, height: 512 },
  { file: 'small.webp', width: 256, height: 256 },
  { file: 'wide.webp', width: 960, height: 480 },
  { file: 'social.jpg', width: 1200, height: 630 },
];
/** Painted larger and scaled down, which smooths every edge. */
const OVERSAMPLING = 2;
const SHELF_COLUMNS = 7;

/** What is left of a square cover without its title, in units of which it has 600. */
const EMBLEM = { pixels: 192, side: 470, top: { above: 130, below: 10 } };

async function paint(page: Page, query: string): Promise<Sharp> {
  await page.goto(`/?${query}`);
  const url = await page
    .locator('canvas')
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  return sharp(Buffer.from(url.slice(url.indexOf(',')), 'base64'));
}

/** The picture in the middle of the game's badges. */
async function paintEmblem(page: Page, slug: string): Promise<void> {
  const { pixels, side, top } = EMBLEM;
  const picture = await paint(page, `cover=${slug}&width=600&height=600&emblem`);
  const title = await page.locator('canvas').getAttribute('data-title');
  await picture
    .extract({
      left: (600 - side) / 2,
      top: title === 'below' ? top.below : top.above,
      width: side,
      height: side,
    })
    .resize(pixels)
    .webp({ quality: 80, smartSubsample: true })
    .toFile(gameFile(slug, 'cover', 'emblem.webp'));
}

async function paintCovers(page: Page, slug: string): Promise<void> {
  mkdirSync(gameFile(slug, 'cover'), { recursive: true });
  await paintEmblem(page, slug);
  for (const { file, width, height } of FORMATS) {
    const size = `width=${width * OVERSAMPLING}&height=${height * OVERSAMPLING}`;
    const picture = (await paint(page, `cover=${slug}&${size}`)).resize(width, height);
    const encoded = file.endsWith('.jpg')
      ? picture.jpeg({ quality: 82, mozjpeg: true })
      : picture.webp({ quality: 80, smartSubsample: true });
    await encoded.toFile(gameFile(slug, 'cover', file));
  }
  const pictures = ['square.webp', 'wide.webp'].map((file) => gameFile(slug, 'cover', file));
  await writeContactSheet(shotFile(`${slug}-cover.png`), [{ height: 480, pictures }]);
  console.log(shotFile(`${slug}-cover.png`));
}

async function writeShelf(): Promise<void> {
  const covers = slugs.map((slug) => gameFile(slug, 'cover/small.webp')).filter(existsSync);
  const rows = [];
  for (let first = 0; first < covers.length; first += SHELF_COLUMNS) {
    rows.push({ height: 180, pictures: covers.slice(first, first + SHELF_COLUMNS) });
  }
  await writeContactSheet(shotFile('shelf.png'), rows);
  console.log(shotFile('shelf.png'));
}

const chosen = chosenGames(process.argv.slice(2));
const studio = await openStudio();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ baseURL: studio.url });
  page.on('pageerror', (error) => console.error(error));
  for (const slug of chosen) await paintCovers(page, slug);
  await writeShelf();
} finally {
  await browser.close();
  await studio.close();
}
