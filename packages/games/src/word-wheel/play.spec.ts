import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { spelling } from './crossword';
import { game } from './index';
import { layoutFor, seatOf } from './view/wheel';

test.use(PHONE);

test('is finished by a typed word and swiped ones', async ({ page }) => {
  const driver = await openGame(page, game);
  const { entries, letters } = (await driver.run()).state;
  await page.keyboard.type(`${entries[0].word}\n`);
  for (const { word } of entries.slice(1)) {
    await driver.drag(
      spelling(word, letters).map((seat) => seatOf(layoutFor(driver.size), seat, letters.length)),
    );
  }
  await expect(page.getByRole('dialog', { name: 'All found!' })).toContainText('New best!');
});
