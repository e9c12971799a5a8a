/** Lighthouse's four scores for a phone, as the median of three first visits. */
import { freePort, startBuiltSite } from '@playloft/api/testing';
import { gamePath, listingPath } from '@playloft/contracts';
import { launchOptions } from '@playloft/games/studio';
import { chromium } from '@playwright/test';
import lighthouse, { type Result } from 'lighthouse';
import { type Figure, median } from './figures';

const PATHS = {
  Home: '/',
  'A listing': listingPath('all-games'),
  'A game': gamePath('block-burst'),
};
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];
const ROUNDS = 3;
const LEAST = 95;

/** In a browser of its own, since Lighthouse leaves local storage as the last visit had it. */
async function audit(url: string): Promise<Result> {
  const port = await freePort();
  const args = [...(launchOptions.args ?? []), `--remote-debugging-port=${port}`];
  const browser = await chromium.launch({ ...launchOptions, args });
  try {
    const result = await lighthouse(url, { port, onlyCategories: CATEGORIES });
    if (!result || result.lhr.runtimeError) throw new Error(`Lighthouse could not load ${url}`);
    return result.lhr;
  } finally {
    await browser.close();
  }
}

export default async function scores(): Promise<Figure[]> {
  const site = await startBuiltSite();
  const figures: Figure[] = [];
  try {
    for (const [page, path] of Object.entries(PATHS)) {
      const audits: Result[] = [];
      while (audits.length < ROUNDS) audits.push(await audit(site.url + path));
      for (const category of CATEGORIES) {
        const share = median(audits.map(({ categories }) => categories[category]?.score ?? 0));
        const value = Math.round(100 * share);
        const target = { text: `at least ${LEAST}`, met: value >= LEAST };
        figures.push({ measure: `${page}, ${category}`, value, unit: 'of 100', target });
      }
    }
  } finally {
    await site.stop();
  }
  return figures;
}
