import { lobbyPath } from '@playloft/contracts';
import { expect, type Page } from '@playwright/test';
import { button } from './accounts';

/** Opens a waiting room through the game's lobby. */
export async function invite(host: Page, slug: string): Promise<void> {
  await host.goto(lobbyPath(slug));
  await host.getByRole('button', { name: /^Invite a friend/ }).click();
  await expect(host.getByRole('heading', { name: 'Invite a friend' })).toBeVisible();
}

export async function accept(guest: Page, host: Page): Promise<void> {
  await guest.goto(host.url());
  await button(guest, 'Join the game').click();
}

export async function expectTurn(page: Page): Promise<void> {
  await expect(page.locator('.player')).toHaveAttribute('data-phase', 'waiting');
}

/** In Four in a Row, by the key for a column. */
export async function drop(page: Page, column: number): Promise<void> {
  await expectTurn(page);
  await page.locator('.player-field').press(String(column));
  await expect(
    page.getByRole('button', { name: new RegExp(`^Column ${column}: (red|yellow)`) }),
  ).toBeAttached();
}

/** As a school's filter does. */
export function blockSockets(page: Page): Promise<void> {
  return page.routeWebSocket(/./, (socket) => socket.close());
}
