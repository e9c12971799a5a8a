/** The places where an exported game can be put, which must all give the same results. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  type BuiltSite,
  removeFolder,
  startStaticServer,
  temporaryFolder,
  zipOf,
} from '@playloft/api/testing';
import { gamePath } from '@playloft/contracts';
import type { Frame, Page } from '@playwright/test';
import { signInAsStaff } from './staff';
import { type GameFiles, gameIn, leave, play, preferSandbox, publish, upload } from './uploads';

interface Hosted {
  open(tab?: Page): Promise<Frame>;
  update(files: GameFiles): Promise<unknown>;
}

export interface Venue {
  /** What a game sees as its origin there. */
  origin: RegExp;
  host(files: GameFiles): Promise<Hosted>;
  leave(): Promise<unknown>;
  close?(): Promise<unknown>;
}

export type OpenVenue = (page: Page, site: BuiltSite) => Promise<Venue>;

export const plainServer: OpenVenue = async (page) => {
  const stops: (() => Promise<void>)[] = [];
  return {
    origin: /127\.0\.0\.1/,
    async host(files) {
      const { url, write, stop } = await startStaticServer();
      stops.push(stop);
      await write(files);
      return { open: (tab = page) => tab.goto(url).then(() => tab.mainFrame()), update: write };
    },
    leave: () => page.goto('about:blank'),
    close: () => Promise.all(stops.map((stop) => stop())),
  };
};

export const ownOrigin: OpenVenue = async (page, site) => {
  await signInAsStaff(page, site, 'admin');
  return {
    origin: /\/g\d+\.localhost:/,
    async host(files) {
      const game = await publish(page, files);
      return {
        open: (tab = page) => play(tab, game),
        update: (next) => upload(page, next, game.id),
      };
    },
    leave: () => leave(page),
  };
};

export const sandbox: OpenVenue = async (page, site) => {
  await preferSandbox(page);
  return { ...(await ownOrigin(page, site)), origin: /^null$/ };
};

/** Through the command, since an admin of a public site needs a second step to sign in. */
export async function importGame(
  site: BuiltSite,
  files: GameFiles,
  ...flags: string[]
): Promise<string> {
  const folder = await temporaryFolder();
  const zip = join(folder, 'game.zip');
  await writeFile(zip, zipOf(files));
  const said = await site.cli('games', 'import', zip, '--publish', ...flags);
  await removeFolder(folder);
  return /\/([\w-]+)$/m.exec(said)?.[1] ?? '';
}

/** For a page whose base address is the proxy's. */
export const behindProxy: OpenVenue = async (page, site) => ({
  origin: /^https:\/\/g\d+\./,
  async host(files) {
    const slug = await importGame(site, files);
    return {
      open: (tab = page) => tab.goto(gamePath(slug)).then(() => gameIn(tab)),
      update: (next) => importGame(site, next, '--replace', slug),
    };
  },
  leave: () => leave(page),
});
