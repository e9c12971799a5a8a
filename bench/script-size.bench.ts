/** The Brotli bytes of script that a first visit fetches, as Chromium counts them. */
import { startBuiltSite } from '@playloft/api/testing';
import { gamePath } from '@playloft/contracts';
import {
  BUDGETS_KB,
  isThree,
  pageBudgetKb,
  type Script,
  scriptsOf,
  totalKb,
} from '@playloft/e2e/weight';
import { launchOptions } from '@playloft/games/studio';
import { chromium } from '@playwright/test';
import type { Figure } from './figures';
import { slugs } from './setups';

function figure(measure: string, scripts: Script[], budgetKb: number): Figure {
  const value = totalKb(scripts);
  return {
    measure,
    value,
    unit: 'KB',
    target: { text: `at most ${budgetKb}`, met: value <= budgetKb },
  };
}

function gameFigures(pages: Map<string, Script[]>): Figure[] {
  // What every game's page loads is the site and the engine.
  const isCommon = ({ url }: Script): boolean =>
    [...pages.values()].every((scripts) => scripts.some((script) => script.url === url));
  return [...pages].flatMap(([slug, scripts]) => [
    figure(`${slug}: its page’s script`, scripts, pageBudgetKb(scripts)),
    figure(
      `${slug}: its own script`,
      scripts.filter((script) => !isCommon(script) && !isThree(script)),
      BUDGETS_KB.game,
    ),
  ]);
}

export default async function scriptSize(): Promise<Figure[]> {
  const site = await startBuiltSite();
  const browser = await chromium.launch(launchOptions);
  try {
    const home = await scriptsOf(browser, site.url);
    const pages = new Map<string, Script[]>();
    for (const slug of slugs) pages.set(slug, await scriptsOf(browser, site.url + gamePath(slug)));
    return [figure('Home’s script', home, BUDGETS_KB.home), ...gameFigures(pages)];
  } finally {
    await browser.close();
    await site.stop();
  }
}
