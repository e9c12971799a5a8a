/** The Brotli bytes of script that a first visit fetches, as Chromium counts them. */
import { startBuiltSite } from '@playloft/api/testing';
import { gamePath } from '@playloft/contracts';
import { slugs } from '@playloft/games/server';
import { chromium } from '@playwright/test';
import { launchOptions } from '@playloft/games/studio';
import { BUDGETS_KB, weighScripts } from '@playloft/e2e/weight';
import type { Figure } from './figures';

function figure(measure: string, value: number, budgetKb: number): Figure {
  return {
    measure,
    value,
    unit: 'KB',
    target: { text: `at most ${budgetKb}`, met: value <= budgetKb },
  };
}

export default async function scriptSize(): Promise<Figure[]> {
  const site = await startBuiltSite();
  const browser = await chromium.launch(launchOptions);
  try {
    const figures = [
      figure('Script of the home page', await weighScripts(browser, site.url), BUDGETS_KB.home),
    ];
    for (const slug of slugs) {
      const weightKb = await weighScripts(browser, site.url + gamePath(slug));
      figures.push(figure(`Script of the page of ${slug}`, weightKb, BUDGETS_KB.game));
    }
    return figures;
  } finally {
    await browser.close();
    await site.stop();
  }
}
