import { expect, test } from '@playwright/test';
import { openGame, PHONE, savedWorld, seedWorld, tapTarget } from '../../studio';
import { game } from './index';
import released from './released.json' with { type: 'json' };

test.use(PHONE);

test('dresses a doll, and finds her again in the gallery', async ({ page }) => {
  await seedWorld(page, game, { ...released[1], moves: 0 });
  await openGame(page, game);
  const taps = ['Jumper', 'Colours', 'green', 'Gallery', 'Make a new one', 'Gallery', 'Picture 1'];
  for (const name of taps) await tapTarget(page, name);
  await expect.poll(() => savedWorld(page, game)).toMatchObject({ open: 0, moves: 4 });
  expect((await savedWorld(page, game))?.works[0]?.worn[0]).toMatchObject({ item: 2, dye: 4 });
});
