import type { BuiltSite } from '@playloft/api/testing';
import type { RequestOf, RunTicket } from '@playloft/contracts';
import type { Page } from '@playwright/test';
import { call } from './api';
import { expectPlayable } from './play';

type Moves = Pick<RequestOf<'games/update_user_coins'>, 'ticks' | 'log'>;

interface Sitting {
  site: BuiltSite;
  userId: string;
  slug: string;
  /** The name that the page's run is saved under. */
  saveName: string;
  /** Played instead of the bot's run, which on a shared course only one player can send. */
  instead?: Moves;
}

/** The bot's run on a ticket, which is then as old as if she had taken just as long as her moves say. */
async function playTicket(
  site: BuiltSite,
  slug: string,
  { run_id, seed, level }: RunTicket,
  instead?: Moves,
): Promise<Moves & { score: number }> {
  const played = await site.cli('games', 'autoplay', slug, `--seed=${seed}`, `--level=${level}`);
  const { ticks, log, score, seconds } = { ...JSON.parse(played), ...instead };
  await site.sql("update runs set started_at = now() - $2 * interval '1 second' where id = $1", [
    run_id,
    Math.max(seconds, ticks / 60),
  ]);
  return { ticks, log, score };
}

/** Gives the page's player a counted run without opening the game, and returns its id. */
export async function sendByBot(
  page: Page,
  site: BuiltSite,
  start: RequestOf<'games/start_run'>,
): Promise<string> {
  const ticket = await call(page, 'games/start_run', start);
  const { ticks, log } = await playTicket(site, start.navigate, ticket);
  await call(page, 'games/update_user_coins', { run_id: ticket.run_id, ticks, log });
  return ticket.run_id;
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
  const { ticks, log, score } = await playTicket(site, slug, run, instead);

  const address = page.url();
  await page.goto('/favicon.svg');
  await page.evaluate(([key, save]) => localStorage.setItem(key, save), [
    `playloft:${userId}:${slug}:run:${saveName}`,
    JSON.stringify({ runId, seed, level, options, rulesVersion, ticks, log }),
  ] as const);
  await page.goto(address);
  return score;
}
