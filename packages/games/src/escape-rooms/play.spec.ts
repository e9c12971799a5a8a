import { range } from '@playloft/engine/rules';
import { expect, test } from '@playwright/test';
import { openGame, PHONE, tapTarget } from '../../studio';
import { game } from './index';

test.use(PHONE);

test('turns to a box, sets its dials and opens it', async ({ page }) => {
  const driver = await openGame(page, game);
  const { boxes, floor } = (await driver.run()).state;
  for (const _ of range(Math.floor((floor.indexOf(0) + 1) / 2)))
    await tapTarget(page, 'Turn right');
  await tapTarget(page, 'Box 1');
  for (const [dial, face] of boxes[0].answer.entries())
    for (const _ of range(face)) await tapTarget(page, `Dial ${dial + 1}`);
  await tapTarget(page, 'Try it');
  await expect(page.locator('.player-score')).toHaveText('100');
});
