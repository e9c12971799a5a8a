/** Plays a board game in the browser by doing what its own hints show. */
import { type GameOptions, resolveSetup, type Run } from '@playloft/engine/rules';
import type { Game } from '@playloft/engine/stage';
import { hintedPath } from '@playloft/engine/testing/hints';
import type { Page } from '@playwright/test';
import { hurry, openGame } from './driver';

const MOST_TURNS = 40;

/** Goes on until she has scored, and the game has come back to her. */
export async function playByHints(page: Page, game: Game, options: GameOptions = {}): Promise<Run> {
  await hurry(page);
  const driver = await openGame(page, game, { options });
  for (let turn = 0; turn < MOST_TURNS; turn += 1) {
    const run = await driver.run();
    if (run.log.length > 1 && run.status().score > 0) return run;
    const setup = { ...resolveSetup(game.meta, { options }), seed: 1 };
    for (const point of hintedPath(game, setup, run, driver.size)) await driver.tap(point);
    await driver.settled();
  }
  throw new Error('The hints scored nothing');
}

/** Goes on to the end of a puzzle. */
export async function solveByHints(page: Page, game: Game): Promise<void> {
  const driver = await openGame(page, game);
  const setup = { ...resolveSetup(game.meta), seed: 1 };
  for (let turn = 0; turn < MOST_TURNS; turn += 1) {
    if ((await driver.settled()) === 'won') return;
    for (const point of hintedPath(game, setup, await driver.run(), driver.size))
      await driver.tap(point);
  }
  throw new Error('The hints did not solve it');
}
