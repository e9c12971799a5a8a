import { autoplay, resolveSetup } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { game } from '../src/fruit-merge';
import { bot } from '../src/fruit-merge/bot';
import { openGame, PHONE } from '../studio';

test.use(PHONE);

test('a feat opens a choice in the garage, which is still open after a reload', async ({
  page,
}) => {
  const setup = { ...resolveSetup(game.meta, { level: 12 }), seed: 1 };
  const { ticks, log } = autoplay(game.rules, bot, setup as never);
  const cook = (name: string) => page.getByRole('radio', { name: new RegExp(`^${name}`) });
  await openGame(page, game, { ...setup, ticks, log });
  await expect(page.getByText('Unlocked: Hazel')).toBeVisible();

  await page.reload();
  await page.getByRole('button', { name: 'Levels' }).click();
  await cook('Hazel').check();
  await expect(cook('Mellie')).toBeDisabled();
  await expect(cook('Mellie')).toHaveAccessibleName(/Ripen three fruits/);
});
