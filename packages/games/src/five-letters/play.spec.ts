import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { game } from './index';
import { layoutFor } from './view/layout';

test.use(PHONE);

test('takes a typed guess, and is won on the screen’s keys', async ({ page }) => {
  const driver = await openGame(page, game);
  await page.keyboard.type('Humps\n');
  const { answer, guesses } = (await driver.run()).state;
  expect(guesses).toEqual(['humps']);
  for (const wanted of [...answer.split(''), 'enter']) {
    await driver.tap(centreOf(layoutFor(driver.size).keys.find(({ key }) => key === wanted).area));
  }
  await expect(page.getByRole('dialog', { name: 'Brilliant!' })).toContainText(
    answer.toUpperCase(),
  );
});
