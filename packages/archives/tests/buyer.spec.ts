/** What a buyer does: unpack, install, build, host in a subfolder, and play. */
import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { autoplay, createRng, resolveSetup } from '@playloft/engine/rules';
import type { Game } from '@playloft/engine/stage';
import { loadBot } from '@playloft/games/server';
import { seedSave } from '@playloft/games/studio';
import { test as base, expect, type Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { preview } from 'vite';
import { DIST } from '../src/folders';
import { SOLD } from '../src/sold';

const KEYS = ['Space', 'Enter', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];

const test = base.extend<{ folder: string }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async folder({}, provide) {
    const folder = await mkdtemp(join(tmpdir(), 'playloft-archive-'));
    await provide(folder);
    await rm(folder, { recursive: true, force: true });
  },
});

async function unpack(slug: string, folder: string) {
  const entries = unzipSync(await readFile(join(DIST, `${slug}.zip`)));
  for (const [path, bytes] of Object.entries(entries)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
  return join(folder, slug);
}

async function npm(cwd: string, ...args: string[]) {
  const shell = process.platform === 'win32';
  // An earlier test's preview server sets it to production, where npm leaves out the build tools.
  const env = { ...process.env, NODE_ENV: undefined };
  const ran = promisify(execFile)('npm', args, { cwd, shell, env });
  const { stdout } = await ran.catch((error: Error & { stdout: string }) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout;
}

/** Presses keys and drags at random, as a child would, until the game has saved a move. */
async function makeAMove(page: Page, slug: string) {
  const rng = createRng(1);
  const somewhere = () => [rng.int(250, 750), rng.int(150, 550)] as const;
  const savedMoves = () =>
    page.evaluate(
      (key) => JSON.parse(localStorage.getItem(key) ?? '{"log":[]}').log.length,
      `playloft:guest:${slug}:run`,
    );
  while ((await savedMoves()) === 0) {
    await page.keyboard.press(rng.pick(KEYS), { delay: 40 });
    await page.mouse.click(...somewhere());
    await page.mouse.move(...somewhere());
    await page.mouse.down();
    await page.mouse.move(...somewhere(), { steps: 4 });
    await page.mouse.up();
  }
}

for (const slug of SOLD) {
  test(`${slug} installs, builds and plays outside the repository`, async ({ folder, browser }) => {
    const project = await unpack(slug, folder);
    await npm(project, 'install', '--prefer-offline', '--no-audit', '--no-fund');
    await npm(project, 'run', 'build');
    expect(await npm(project, 'run', 'check', '--', '1')).toMatch(/Level 1: \w+, score [1-9]/);

    const host = await preview({
      root: project,
      configFile: false,
      base: '/my-games/one/',
      preview: { host: '127.0.0.1', port: 0 },
    });
    const address = host.resolvedUrls!.local[0]!;
    const faults: string[] = [];
    const open = async () => {
      const page = await browser.newPage();
      page.on('pageerror', (error) => faults.push(String(error)));
      page.on('response', (response) => response.ok() || faults.push(response.url()));
      return page;
    };

    try {
      const newcomer = await open();
      await newcomer.goto(address);
      await expect(newcomer.locator('.player')).toHaveAttribute('data-phase', /waiting|running/);
      await makeAMove(newcomer, slug);
      await newcomer.close();

      // The built game must bring the bot's whole run to the same end as the repository's rules.
      const { game }: { game: Game } = await import(`../../games/src/${slug}/index.ts`);
      const setup = { ...resolveSetup(game.meta), seed: 1 };
      const run = autoplay(game.rules, await loadBot(slug), setup);
      const finisher = await open();
      await seedSave(finisher, game, { ...setup, ticks: run.ticks, log: run.log });
      await finisher.goto(address);
      await expect(finisher.getByRole('dialog')).toContainText(
        run.status().score.toLocaleString('en'),
      );
      await finisher.close();
      expect(faults).toEqual([]);
    } finally {
      await host.close();
    }
  });
}
