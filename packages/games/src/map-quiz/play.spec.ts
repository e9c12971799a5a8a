import { at } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, tapTarget } from '../../studio';
import { game } from './index';
import { COUNTRIES } from './journeys';

test.use(PHONE);

test('scores by tapping the countries that it asks for', async ({ page }) => {
  const driver = await openGame(page, game, { level: 2 });
  for (const country of (await driver.run()).state.stops)
    await tapTarget(page, new RegExp(`^${at(COUNTRIES, country).name}$`));
  await expect(page.getByRole('dialog')).toContainText('Safely home!');
});
