import { gamePath } from '@playloft/contracts';
import { expect, type Locator, type Page } from '@playwright/test';
import { button } from './accounts';

/** The site's tests play this one, where a first move always scores. */
export const GAME = { slug: 'block-burst', name: 'Block Burst', path: gamePath('block-burst') };

export async function expectPlayable(page: Page): Promise<void> {
  await expect(page.locator('.player')).toHaveAttribute('data-phase', /waiting|running/);
}

export function score(page: Page): Locator {
  return page.locator('.player-score');
}

export function receipt(page: Page): Locator {
  return page.locator('.player-receipt');
}

/** By keyboard alone, so it also shows that the game has the focus. */
export async function placeShape(page: Page): Promise<void> {
  await expectPlayable(page);
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('button', { name: /^Shape 1/ })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Row 1, column 1: fits')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(score(page)).not.toHaveText('0');
}

/** Plays badly until nothing fits, through the buttons that the game offers a screen reader. */
export async function playToEnd(page: Page): Promise<void> {
  await page.locator('.player').evaluate(async (player: HTMLElement) => {
    const offered = (label: string): HTMLElement[] => [
      ...player.querySelectorAll<HTMLElement>(`[aria-label${label}]`),
    ];
    for (let turn = 0; player.isConnected && player.dataset.phase !== 'lost'; turn += 1) {
      const shapes = offered('^="Shape"');
      shapes[turn % shapes.length]?.click();
      await new Promise(requestAnimationFrame);
      const places = offered('$=": fits"');
      const place = places[Math.floor(places.length / 2)];
      const putBack = new KeyboardEvent('keydown', {
        key: 'Backspace',
        code: 'Backspace',
        bubbles: true,
      });
      if (place) place.click();
      else player.querySelector('.player-field')?.dispatchEvent(putBack);
      // No quicker than hands, or the run would not count.
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  });
}

export async function finishRun(page: Page): Promise<void> {
  await placeShape(page);
  await playToEnd(page);
}
