import { autoplay } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, tapTarget } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { rules } from './rules';
import { GEMS } from './view/vault';

test.use(PHONE);

test('opens both safes by taps', async ({ page }) => {
  const { log } = autoplay(rules, bot, { seed: 1, level: 1, options: { look: 'teal' } });
  await openGame(page, game);
  for (const [, { code }] of log) {
    for (const gem of code) await tapTarget(page, new RegExp(`^${GEMS[gem].name}$`));
    await tapTarget(page, 'Try');
  }
  await expect(page.getByRole('dialog')).toContainText('Both safes are open!');
});
