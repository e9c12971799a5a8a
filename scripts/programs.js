import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findOnPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** CHROMIUM_PATH, else a Chromium on PATH, else the one that Playwright has downloaded. */
export async function findChromium() {
  const { chromium } = await import('@playwright/test');
  const onPath = findOnPath(
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
  );
  return [process.env.CHROMIUM_PATH, onPath, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}
