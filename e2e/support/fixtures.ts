import { type BuiltSite, startBuiltSite } from '@playloft/api/testing';
import { test as base, expect } from '@playwright/test';

export { expect };

interface WorkerFixtures {
  /** The server's environment. Files that ask for the same one share a server. */
  settings: Record<string, string>;
  site: BuiltSite;
}

/** Runs against the built server, and fails on any exception that a page leaves uncaught. */
export const test = base.extend<object, WorkerFixtures>({
  settings: [{}, { scope: 'worker', option: true }],
  site: [
    async ({ settings }, provide) => {
      const site = await startBuiltSite(settings);
      await provide(site);
      await site.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  baseURL: ({ site }, provide) => provide(site.url),
  context: async ({ context }, provide) => {
    const uncaught: string[] = [];
    context.on('weberror', (thrown) => uncaught.push(String(thrown.error())));
    await provide(context);
    expect(uncaught).toEqual([]);
  },
});
