/** Opens a game in a real browser, and reads its run back from the save as a reload would. */
import {
  createRun,
  follow,
  type Recording,
  resolveSetup,
  type Run,
  type RunSetup,
  type Vec,
} from '@playloft/engine/rules';
import { fitStage, type Game, type StageSize } from '@playloft/engine/stage';
import type { BrowserContextOptions, Page } from '@playwright/test';
import { nextFrame } from './clock';
import { isWorldGame, seedWorld } from './worlds';

export const PHONE = {
  viewport: { width: 360, height: 584 },
  hasTouch: true,
  isMobile: true,
} satisfies BrowserContextOptions;

export const DESKTOP = { viewport: { width: 1000, height: 625 } } satisfies BrowserContextOptions;

export interface Driver<State, Move> {
  page: Page;
  size: StageSize;
  /** The run so far, replayed from the browser's save. It is gone once the run has ended. */
  run(): Promise<Run<State, Move>>;
  /** Presses at the first point, moves through the rest and lifts: by finger, or else by mouse. */
  drag(path: readonly Vec[]): Promise<void>;
  tap(point: Vec): Promise<void>;
  /** The same, one step at a time, for tests that need two fingers or a pause in mid-drag. */
  finger(type: 'down' | 'move' | 'up', point: Vec, id?: number): Promise<void>;
  phase(): Promise<string>;
  /** Waits until the game stops running. */
  settled(): Promise<string>;
}

export async function seedSave(page: Page, game: Game, saved: RunSetup & Recording): Promise<void> {
  const entry = {
    key: `playloft:guest:${game.meta.slug}:run`,
    json: JSON.stringify({ ...saved, rulesVersion: game.rules.version }),
  };
  await page.addInitScript(({ key, json }) => {
    // Only on the first load, so that a reload finds what the game itself saved.
    if (sessionStorage.getItem(key) === null) localStorage.setItem(key, json);
    sessionStorage.setItem(key, 'seeded');
  }, entry);
}

/** Makes the page's time race, for a game whose outcome does not depend on when a move is made. */
export async function hurry(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() * 15;
  });
}

async function fingersOf(page: Page): Promise<Driver<unknown, unknown>['finger']> {
  const session = await page.context().newCDPSession(page);
  const down = new Map<number, Vec>();
  return async (type, point, id = 0) => {
    down.set(id, point);
    const all = [...down].map(([finger, at]) => ({ ...at, id: finger }));
    if (type === 'up') down.delete(id);
    await session.send('Input.dispatchTouchEvent', {
      type: ({ down: 'touchStart', move: 'touchMove', up: 'touchEnd' } as const)[type],
      touchPoints: type === 'up' ? [{ ...point, id }] : all,
    });
  };
}

function mouseOf({ mouse }: Page): Driver<unknown, unknown>['finger'] {
  return async (type, { x, y }) => {
    await mouse.move(x, y);
    if (type !== 'move') await mouse[type]();
  };
}

export async function openGame<State, Move>(
  page: Page,
  game: Game<State, Move>,
  { seed = 1, ticks = 0, log = [], ...wanted }: Partial<RunSetup & Recording> = {},
  language = 'en',
): Promise<Driver<State, Move>> {
  const setup = { ...resolveSetup(game.meta, wanted), seed };
  if (!isWorldGame(game)) await seedSave(page, game, { ...setup, ticks, log });
  else if (log.length > 0) {
    const sitting = createRun(game.rules, setup);
    follow(sitting, game.rules, { ticks, log });
    await seedWorld(page, game, sitting.state);
  }
  await page.goto(`/?game=${game.meta.slug}&language=${language}`);
  return driveGame(page, game);
}

/** Takes the controls of a game that is already on the page, at the size it has now. */
export async function driveGame<State, Move>(
  page: Page,
  game: Game<State, Move>,
): Promise<Driver<State, Move>> {
  const root = page.locator('.player[data-phase]');
  await game.rules.prepare?.();
  if (isWorldGame(game) || game.rules.prepare)
    await page.locator('.player[data-phase]:not([data-phase=loading])').waitFor();
  const frame = await root.locator('canvas').last().boundingBox();
  if (!frame) throw new Error('The game has no canvas');
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const size = fitStage(frame, touch);
  const send = touch ? await fingersOf(page) : mouseOf(page);
  const finger: Driver<State, Move>['finger'] = (type, { x, y }, id) =>
    send(type, { x: frame.x + x * size.unit, y: frame.y + y * size.unit }, id);
  const phase = async (): Promise<string> => {
    await nextFrame(page);
    return (await root.getAttribute('data-phase')) ?? '';
  };

  async function drag(path: readonly Vec[]): Promise<void> {
    for (const [index, point] of path.entries()) await finger(index ? 'move' : 'down', point);
    for (const point of path.slice(-1)) await finger('up', point);
  }

  return {
    page,
    size,
    drag,
    finger,
    phase,
    tap: (point) => drag([point]),
    async settled() {
      await phase();
      await page.locator('.player:not([data-phase=running])').waitFor();
      return phase();
    },
    async run() {
      await phase();
      const key = `playloft:guest:${game.meta.slug}:run`;
      const json = await page.evaluate((name) => localStorage.getItem(name), key);
      if (json === null) throw new Error('No run is saved: it has ended, or has no move yet');
      const saved = JSON.parse(json) as RunSetup & Recording;
      const run = createRun(game.rules, saved, { freeHelp: true });
      const fault = follow(run, game.rules, saved);
      if (fault) throw new Error(`The browser's save does not replay: ${fault}`);
      return run;
    },
  };
}
