import { expect, test } from '@playwright/test';
import { PHONE, playByHints } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('scores by taps, with a rival who answers', async ({ page }) => {
  const run = await playByHints(page, game);
  expect(run.status().score).toBeGreaterThan(0);
});
