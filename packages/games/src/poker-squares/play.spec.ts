import { autoplay } from '@playloft/engine/rules';
import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { openGame, PHONE } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { rules } from './rules';
import { layoutFor } from './view/layout';

test.use(PHONE);

test('is filled by taps and a drag', async ({ page }) => {
  const driver = await openGame(page, game);
  const { squares, next } = layoutFor(driver.size);
  const finished = autoplay(rules, bot, { seed: 1, level: 1, options: {} });
  for (const [index, [, { square }]] of finished.log.entries()) {
    await driver.drag(
      index === 0 ? [next, centreOf(squares[square])] : [centreOf(squares[square])],
    );
  }
  await expect(page.getByRole('dialog')).toContainText(String(finished.status().score));
});
