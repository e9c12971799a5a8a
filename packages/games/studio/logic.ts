import { createRun, resolveSetup } from '@playloft/engine/rules';
import type { Game } from '@playloft/engine/stage';
import type { Page } from '@playwright/test';
import { type Logic, type Move, type Plan, solutionIn, type State } from '../src/kits/logic/logic';
import { openGame } from './driver';

/** Solves a logic puzzle's first level. `tapsFor` gives the targets to tap, by number, for one answer. */
export async function solveByTaps<Own extends Plan>(
  page: Page,
  game: Game<State<Own>, Move>,
  logic: Logic<Own>,
  tapsFor: (cell: number, value: number, cells: number) => number[],
): Promise<void> {
  const { state } = createRun(game.rules, { ...resolveSetup(game.meta), seed: 1 });
  await openGame(page, game);
  const targets = page.locator('.player-targets button');
  await targets.first().waitFor({ state: 'attached' });
  for (const [cell, value] of solutionIn(logic, state).entries()) {
    if ((state.marks[cell] ?? logic.blank) === value) continue;
    for (const target of tapsFor(cell, value, state.marks.length)) {
      const area = await targets.nth(target).boundingBox();
      if (area) await page.touchscreen.tap(area.x + area.width / 2, area.y + area.height / 2);
    }
  }
}
