import { expect, test } from '@playwright/test';
import { PHONE } from '../../studio';
import { solveByTaps } from '../../studio/logic';
import { game } from './index';
import { logic } from './rules';

test.use(PHONE);

test('is solved by taps', async ({ page }) => {
  await solveByTaps(page, game, logic, (cell) => [cell]);
  await expect(page.getByRole('dialog')).toContainText('Answers changed');
});
