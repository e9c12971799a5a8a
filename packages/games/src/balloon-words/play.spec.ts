import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { ALPHABET, lettersIn } from '../kits/words/alphabet';
import { game } from './index';
import { layoutFor } from './view/layout';

test.use(PHONE);

test('is flown by taps and by typing', async ({ page }) => {
  const driver = await openGame(page, game);
  const { keys, keypad } = layoutFor(driver.size);
  const [first, ...others] = (await driver.run()).state.riddles;
  for (const letter of lettersIn(first.word).filter((own) => !first.given.includes(own)))
    await driver.tap(centreOf(keys[ALPHABET.indexOf(letter)]));
  await driver.tap(centreOf(keypad));
  await page.keyboard.type(others.map(({ word }) => word).join('\n'));
  await expect(page.getByRole('dialog')).toContainText('All delivered!');
});
