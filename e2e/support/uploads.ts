import { zipOf } from '@playloft/api/testing';
import { API_BASE, gamePath, type ManagedGame } from '@playloft/contracts';
import { expect, type Frame, type Page } from '@playwright/test';
import { call } from './api';

export type GameFiles = Record<string, string | Buffer>;

export interface Published extends ManagedGame {
  path: string;
}

export function pageWith(body: string): string {
  return `<!doctype html><meta charset="utf-8"><title>Trial</title>${body}`;
}

/** Uploads through a page that is signed in as an admin. With `id`, as that game's new version. */
export async function upload(admin: Page, files: GameFiles, id?: number): Promise<Published> {
  const address = `${API_BASE}admin/upload_game${id ? `?id=${id}` : ''}`;
  const response = await admin.request.post(address, { data: zipOf(files) });
  const { responseMessage, responseBody: game } = await response.json();
  expect(responseMessage).toBe('Success');
  return { ...game, path: gamePath(game.slug) };
}

export async function publish(admin: Page, files: GameFiles | string): Promise<Published> {
  const game = await upload(
    admin,
    typeof files === 'string' ? { 'index.html': pageWith(files) } : files,
  );
  await call(admin, 'admin/edit_game', { id: game.id, hidden: false });
  return game;
}

/** The game's own page, once it has loaded: past the door, and past the sandbox's wait for storage. */
export async function gameIn(page: Page): Promise<Frame> {
  const isLoaded = (frame: Frame): Promise<boolean> =>
    frame
      .evaluate(() => 'Playloft' in window && document.readyState === 'complete')
      .catch(() => false);
  let game: Frame | undefined;
  await expect
    .poll(
      () => {
        [game] = page.mainFrame().childFrames();
        return game && isLoaded(game);
      },
      { intervals: [50] },
    )
    .toBe(true);
  return game as Frame;
}

export async function play(page: Page, { path }: Published): Promise<Frame> {
  await page.goto(path);
  return gameIn(page);
}

/** By the logo, which takes the frame away and keeps the page. */
export async function leave(page: Page): Promise<void> {
  await page
    .getByRole('banner')
    .getByRole('link', { name: /Playloft/ })
    .click();
  await expect(page.locator('iframe')).toHaveCount(0);
}

/** As in Safari, which would not keep a frame's storage, until `own-origin` is set in local storage. */
export async function preferSandbox(page: Page): Promise<void> {
  await page.context().addInitScript(() => {
    if (window !== top || origin === 'null' || localStorage.getItem('own-origin')) return;
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
  });
}
