/** How much longer a link to a game takes in each language than in English, on a slow phone. */
import { startBuiltSite } from '@playloft/api/testing';
import { gamePath } from '@playloft/contracts';
import { launchOptions } from '@playloft/games/studio';
import { type Browser, chromium } from '@playwright/test';
import { linkToGameMs, onNewPhone } from './browser/phone';
import { type Figure, median } from './figures';

const LANGUAGES = ['es', 'pt', 'hi', 'ar'];
const GAMES = ['block-burst', 'chess', 'klondike-solitaire', 'ludo', 'sudoku'];
const MOST = 1.1;

/** The languages take turns, so that a busy spell on the machine slows them alike. */
async function measure(browser: Browser, url: string): Promise<Figure[]> {
  const times = new Map(['en', ...LANGUAGES].map((language) => [language, [] as number[]]));
  for (const slug of [...GAMES, ...GAMES]) {
    for (const [language, taken] of times) {
      const link = url + (language === 'en' ? '' : `/${language}`) + gamePath(slug);
      // A server reads a language's catalogues when it is first asked for.
      await fetch(link);
      taken.push(await onNewPhone(browser, (page) => linkToGameMs(page, link)));
    }
  }
  const baseline = { name: 'the same in English', value: median(times.get('en') ?? []) };
  return LANGUAGES.map((language) => {
    const value = median(times.get(language) ?? []);
    return {
      measure: `Link to a game in ${language}, the median of ${2 * GAMES.length}`,
      value,
      unit: 'ms',
      baseline,
      target: { text: `at most ${MOST} ×`, met: value <= MOST * baseline.value },
    };
  });
}

export default async function languages(): Promise<Figure[]> {
  const site = await startBuiltSite();
  const browser = await chromium.launch(launchOptions);
  try {
    return await measure(browser, site.url);
  } finally {
    await browser.close();
    await site.stop();
  }
}
