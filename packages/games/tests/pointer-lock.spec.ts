import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { build, type Rolldown } from 'vite';

test('a click locks the pointer for a view that looks, and losing it pauses', async ({ page }) => {
  const entry = join(import.meta.dirname, 'pages/looking.ts');
  const [bundle] = (await build({
    logLevel: 'error',
    build: { lib: { entry, name: 'looking', formats: ['iife'] }, write: false },
  })) as Rolldown.RolldownOutput[];
  await page.setContent(`<style>canvas { width: 400px; height: 300px }</style>`);
  await page.addScriptTag({ content: bundle!.output[0].code });
  await page.locator('.player canvas').click();
  await page.waitForFunction(() => document.pointerLockElement);
  await page.mouse.move(20, 20, { steps: 3 });
  await expect(page).toHaveTitle(/^[1-9]\d*$/);

  await page.evaluate(() => document.exitPointerLock());
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
});
