import { autoplay, createRng, resolveSetup } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, tapTarget } from '../../studio';
import { bot } from './bot';
import { game } from './index';

test.use(PHONE);

test('knocks by touch, and is shown both hands', async ({ page }) => {
  const setup = { ...resolveSetup(game.meta), seed: 1 };
  const { ticks, log } = autoplay(
    game.rules,
    bot,
    setup,
    ({ state }) => bot(state, createRng(1))?.knock === true,
  );
  const driver = await openGame(page, game, { ticks, log });
  await tapTarget(page, 'Draw from the stock');
  await expect(page.getByText('Discard a card first').first()).toBeAttached();
  await tapTarget(page, /^(Knock with|Gin!)/);
  await expect(page.getByRole('button', { name: 'Next hand' })).toBeAttached();
  expect((await driver.run()).status().score).toBeGreaterThan(0);
});
