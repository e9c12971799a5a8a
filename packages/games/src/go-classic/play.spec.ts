import { expect, test } from '@playwright/test';
import { PHONE, playByHints } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('captures by taps in the first lessons', async ({ page }) => {
  const run = await playByHints(page, game, { mode: 'lessons' });
  expect(run.status().score).toBeGreaterThan(0);
});
