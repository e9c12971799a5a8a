import { autoplay, vec } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, withHeldClock } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { rules } from './rules';

test.use(PHONE);

test('knocks out a bug with a tap of Fire, and drives on by a drag', async ({ page }) => {
  const setup = { seed: 1, level: 1, options: { people: '1', tank: 'acorn' } } as const;
  const scoring = autoplay(rules, bot, setup, (run) => run.status().score > 0);
  const [fired] = scoring.log.findLast(
    ([, move], index) => !move.isAiming && scoring.log[index - 1]?.[1].isAiming,
  );
  const { ticks, log, state } = autoplay(rules, bot, setup, (run) => run.ticks >= fired - 1);
  const { opened: driver, pass } = await withHeldClock(page, () =>
    openGame(page, game, { ...setup, ticks, log }),
  );
  await pass(100);
  await page.getByRole('button', { name: 'Resume' }).click();
  await driver.tap({ x: driver.size.width - 46, y: driver.size.height - 46 });
  await pass(2500);
  await driver.finger('down', { x: 80, y: 480 });
  await driver.finger('move', { x: 120, y: 440 });
  await pass(1500);
  await expect(page.locator('.player-score')).not.toHaveText('0');
  expect(vec.distance((await driver.run()).state.tanks[0], state.tanks[0])).toBeGreaterThan(0.1);
});
