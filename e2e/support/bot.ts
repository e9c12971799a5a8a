import type { BuiltSite } from '@playloft/api/testing';
import type { RunTicket } from '@playloft/contracts';
import type { Page } from '@playwright/test';
import { expectPlayable } from './play';

interface Sitting {
  site: BuiltSite;
  userId: string;
  slug: string;
  /** The name that the page's run is saved under. */
  saveName: string;
  /** Played instead of the bot's run, which on a shared course only one player can send. */
  instead?: { ticks: number; log: unknown[] };
}

/**
 * Has the game's bot finish the run that the page has open, and returns its score. Its moves go
 * into the save, from which the reloaded page ends the run and hands it in as it would any other.
 */
export async function finishByBot(
  page: Page,
  { site, userId, slug, saveName, instead }: Sitting,
): Promise<number> {
  const gate = page.getByRole('button', { name: 'Start my try' });
  await gate.or(page.locator('.player')).waitFor();
  if (await gate.isVisible()) await gate.click();
  await expectPlayable(page);
  const [run] = await site.sql<RunTicket>(
    'select id as run_id, * from runs where player_id = $1 order by started_at desc limit 1',
    [userId],
  );
  if (!run) throw new Error('The page has started no run');
  const { run_id: runId, seed, level, options, rules_version: rulesVersion } = run;
  const played = await site.cli(
    'games',
    'autoplay',
    slug,
    '--seed',
    `${seed}`,
    '--level',
    `${level}`,
  );
  const { ticks, log, score, seconds } = { ...JSON.parse(played), ...instead };

  const address = page.url();
  await page.goto('/favicon.svg');
  await page.evaluate(([key, save]) => localStorage.setItem(key, save), [
    `playloft:${userId}:${slug}:run:${saveName}`,
    JSON.stringify({ runId, seed, level, options, rulesVersion, ticks, log }),
  ] as const);
  // As if she had taken just as long as her moves say.
  await site.sql("update runs set started_at = now() - $2 * interval '1 second' where id = $1", [
    runId,
    Math.max(seconds, ticks / 60),
  ]);
  await page.goto(address);
  return score;
}
