import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

async function seriousFindings(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], iframes: false })
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** The page has loaded, is accessible and does not scroll sideways. */
export async function expectSound(page: Page, where: string): Promise<void> {
  await expect(page.locator('h1'), where).toBeAttached();
  await expect(page.getByText('Loading...'), where).toHaveCount(0);
  expect.soft(await seriousFindings(page), where).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), where)
    .toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
