import { expect, test } from '@playwright/test';
import { hurry, openGame, PHONE, tapTarget } from '../../studio';
import { DESIGNS } from './designs';
import { game } from './index';
import { siteOf } from './sites';
import { cameraFor } from './view';
import { MATERIAL_ART } from './view/beams';
import { drawn } from './view/valley';

test.use(PHONE);

test('builds the first bridge by dragging, and the car gets over', async ({ page }) => {
  await hurry(page);
  const driver = await openGame(page, game);
  const camera = cameraFor(driver.size, siteOf({ level: 1 }));
  for (const { from, to, material } of DESIGNS[0]()) {
    await tapTarget(page, MATERIAL_ART[material].name);
    await driver.drag([from, to].map((end) => camera.toStage(drawn(end))));
  }
  await tapTarget(page, 'Test');
  await expect(page.getByRole('dialog')).toContainText('Safely across');
});
