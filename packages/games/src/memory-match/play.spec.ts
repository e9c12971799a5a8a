import { autoplay } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { rules } from './rules';
import { gridFor } from './view';

test.use(PHONE);

test('is matched by taps', async ({ page }) => {
  const driver = await openGame(page, game);
  const { log } = autoplay(rules, bot, { seed: 1, level: 1, options: { players: 'one' } });
  for (const [, { place }] of log) await driver.tap(gridFor(driver.size, 6).centre(place));
  await expect(page.getByRole('dialog', { name: 'All matched!' })).toContainText('New best!');
});
