import { createRng, range } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, withHeldClock } from '../../studio';
import { programmeFor } from './cups';
import { game } from './index';

const SEED = range(200).find((seed) => programmeFor(1, true, createRng(seed))[0] === 'slurp');

test('outslurps three idle friends by tapping Space', async ({ page }) => {
  const { pass } = await withHeldClock(page, () =>
    openGame(page, game, { seed: SEED, options: { people: '4' } }),
  );
  await page.keyboard.press('Space');
  await pass(3700);
  await page.keyboard.press('Space');
  await pass(13_400);
  await expect(page.locator('.player-score')).not.toHaveText('0');
});
