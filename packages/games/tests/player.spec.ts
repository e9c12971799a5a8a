/** The player shell in a real browser: Block Burst stands for games that wait, pool for those that run. */
import { autoplay, createRng, resolveSetup } from '@playloft/engine/rules';
import { centreOf, fitStage } from '@playloft/engine/stage';
import { expect, type Page, test } from '@playwright/test';
import { game as pool } from '../src/8ball-pool-pro';
import { game as blocks } from '../src/block-burst';
import { bot } from '../src/block-burst/bot';
import golden from '../src/block-burst/golden.json' with { type: 'json' };
import type { Move, State } from '../src/block-burst/rules';
import { dragPath, layoutFor } from '../src/block-burst/view/layout';
import { game as fours } from '../src/four-in-a-row';
import { bot as foursBot } from '../src/four-in-a-row/bot';
import { game as tiles } from '../src/merge-2048';
import { driveGame, type Driver, openGame, PHONE } from '../studio';

const score = (page: Page) => page.locator('.player-score');

async function nextDrag(driver: Driver<State, Move>) {
  const { state } = await driver.run();
  const { slot, anchor } = bot(state, createRng(0))!;
  return dragPath(layoutFor(driver.size), state.tray[slot]!, slot, anchor);
}

async function placeByKeys(page: Page) {
  await page.locator('.player[data-phase=waiting]').waitFor();
  for (const key of ['1', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
}

async function watchAudio(page: Page) {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        Object.assign(window, { audio: this });
      }
    };
  });
  return () => page.evaluate('window.audio?.state');
}

test('keeps Down and Space from scrolling a long page', async ({ page }) => {
  await openGame(page, pool);
  await page.addStyleTag({ content: 'body { height: 4000px }' });
  for (const key of ['ArrowDown', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await expect(page.locator('.player')).not.toHaveAttribute('data-phase', 'waiting');
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('gives the game the next key after a button is clicked', async ({ page }) => {
  const driver = await openGame(page, blocks);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.getByRole('button', { name: 'Mute' }).click();
  await placeByKeys(page);
  expect((await driver.run()).log).toHaveLength(1);
});

test('fills the viewport by CSS where there is no Fullscreen API', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Element.prototype, 'requestFullscreen'));
  await openGame(page, blocks);
  await page.addStyleTag({
    content: 'main { width: 500px; height: 400px !important; margin: 50px }',
  });
  await page.getByRole('button', { name: 'Full screen' }).click();
  expect(await page.locator('.player').boundingBox()).toEqual({
    x: 0,
    y: 0,
    ...page.viewportSize(),
  });
  await page.getByRole('button', { name: 'Exit full screen' }).click();
  expect(await page.locator('.player').boundingBox()).toMatchObject({ width: 500, height: 400 });
});

test('pauses when the app is switched, and brings sound back on the next tap', async ({ page }) => {
  const audioState = await watchAudio(page);
  await openGame(page, pool);
  expect(await audioState()).toBeUndefined();
  await page.keyboard.press('Space');
  await page.evaluate(() => {
    Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await expect.poll(audioState).toBe('running');
  await page.evaluate('audio.suspend()');
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect.poll(audioState).toBe('running');
});

test('stops its loop, sound and listeners when it is destroyed', async ({ page }) => {
  const audioState = await watchAudio(page);
  await openGame(page, pool);
  await page.keyboard.press('Space');
  await expect.poll(audioState).toBe('running');
  const session = await page.context().newCDPSession(page);
  const windowEvents = async () => {
    const { result } = await session.send('Runtime.evaluate', { expression: 'window' });
    const { listeners } = await session.send('DOMDebugger.getEventListeners', {
      objectId: result.objectId!,
    });
    return listeners.map(({ type }) => type).filter((type) => /keyup|blur|pagehide/.test(type));
  };
  expect(await windowEvents()).toHaveLength(3);

  const framesAskedFor = await page.evaluate(async () => {
    dispatchEvent(new HashChangeEvent('hashchange'));
    const ask = requestAnimationFrame;
    let asked = 0;
    window.requestAnimationFrame = () => (asked += 1);
    for (const _ of [1, 2, 3]) await new Promise(ask);
    return asked;
  });
  expect(framesAskedFor).toBe(0);
  expect(await windowEvents()).toEqual([]);
  await expect.poll(audioState).toBe('suspended');
});

const BROKEN_STORAGE = {
  throws: () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new Error('Denied');
      },
    }),
  'is full': () => {
    Storage.prototype.setItem = () => {
      throw new Error('Quota');
    };
  },
  'holds garbage': () => {
    Storage.prototype.getItem = (key) => (key.endsWith('run') ? '{"log":[[0' : '{"level":99}');
  },
};
for (const [trouble, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`plays when storage ${trouble}`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto('/?game=block-burst');
    await placeByKeys(page);
    await expect(score(page)).not.toHaveText('0');
  });
}

test('says so when a saved run was played by other rules', async ({ page }) => {
  const older = { ...blocks, rules: { ...blocks.rules, version: 0 } };
  await openGame(page, older, { log: golden.log.slice(0, 5) as never });
  await expect(page.getByText('your unfinished run could not be resumed')).toBeVisible();
  await expect(score(page)).toHaveText('0');
});

test('comes back paused after a reload in mid-shot', async ({ page }) => {
  const shot = { seat: 0, angle: 0, power: 100, side: 0, top: 0 };
  const driver = await openGame(page, pool, { ticks: 30, log: [[0, shot]] });
  await page.reload();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  expect((await driver.run()).ticks).toBe(30);
});

test('ends with no score when the player gives up, and starts afresh', async ({ page }) => {
  await openGame(page, blocks, { log: golden.log.slice(0, 5) as never });
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Give up' }).click();
  await expect(page.locator('.player-total')).toHaveText('0');
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(page.locator('.player')).toHaveAttribute('data-phase', 'waiting');
});

test('a first loss is no new best, and its result can be put aside', async ({ page }) => {
  await openGame(page, blocks, golden as never);
  const result = page.getByRole('dialog', { name: 'No room left' });
  await expect(result).toContainText(golden.outcome.score.toLocaleString('en'));
  await expect(result).not.toContainText(/best!|Best \d/);
  await page.getByRole('button', { name: 'See the board' }).click();
  await expect(result).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(result).toBeVisible();
});

test('offers the next rival after a win', async ({ page }) => {
  const setup = resolveSetup(fours.meta, { options: { opponent: 'easy' } });
  const { ticks, log } = autoplay(fours.rules, foursBot, { ...setup, seed: 1 } as never);
  await openGame(page, fours, { ...setup, ticks, log });
  await page.getByRole('button', { name: 'Next rival: Medium' }).click();
  await page.locator('.player[data-phase=waiting]').waitFor();
  await page.getByRole('button', { name: 'Game options' }).click();
  await expect(page.getByRole('radio', { name: 'Medium' })).toBeChecked();
});

test('a game for two is one tap away, and so is the way back', async ({ page }) => {
  await openGame(page, pool);
  await page.getByRole('button', { name: '2 players' }).click();
  await page.getByRole('button', { name: '1 player' }).click();
  await expect(page.getByRole('button', { name: '2 players' })).toBeVisible();
});

test('the instruction lies off the board, with key caps for a keyboard', async ({ page }) => {
  await openGame(page, tiles);
  await expect(page.locator('.player-coach kbd')).toHaveCount(4);
  const line = (await page.locator('.player-coach').boundingBox())!;
  expect(line.y + line.height).toBeLessThanOrEqual((await page.locator('canvas').boundingBox())!.y);
});

test('remembers the chosen options', async ({ page }) => {
  await openGame(page, pool);
  await page.getByRole('button', { name: 'Game options' }).click();
  await page.getByRole('radio', { name: 'Pro', exact: true }).check();
  await page.getByRole('button', { name: 'New game' }).click();
  await page.reload();
  await page.locator('.player[data-phase=waiting]').waitFor();
  await page.getByRole('button', { name: 'Game options' }).click();
  await expect(page.getByRole('radio', { name: 'Pro', exact: true })).toBeChecked();
});

test('scrubs a replay to its end and back', async ({ page }) => {
  await page.goto('/?replay=block-burst');
  const scrubber = page.getByRole('slider', { name: 'Position' });
  await page.getByRole('button', { name: 'Pause' }).click();
  await scrubber.press('End');
  await expect(score(page)).toHaveText(golden.outcome.score.toLocaleString('en'));
  await scrubber.press('Home');
  await expect(score(page)).toHaveText('0');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(score(page)).not.toHaveText('0');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  const opening = (moves: number) =>
    autoplay(
      blocks.rules,
      bot,
      { seed: 1, level: 1, options: {} },
      ({ log }) => log.length === moves,
    ).log;

  test('goes on after a rotation, with taps landing where they are aimed', async ({ page }) => {
    const driver = await openGame(page, blocks);
    await driver.drag(await nextDrag(driver));
    await page.setViewportSize({ width: 640, height: 360 });
    await expect(page.locator('canvas')).toHaveAttribute('width', '640');
    const turned = await driveGame(page, blocks);
    expect(turned.size).toEqual(fitStage({ width: 640, height: 316 }, true));
    await turned.drag(await nextDrag(turned));
    expect((await turned.run()).log).toEqual(opening(2));
  });

  test('keeps a drag through a second finger and a trip off the canvas', async ({ page }) => {
    const driver = await openGame(page, blocks);
    const [from, to] = await nextDrag(driver);
    const elsewhere = centreOf(layoutFor(driver.size).grid.area);
    await driver.finger('down', from);
    await driver.finger('move', { x: 180, y: -30 });
    await driver.finger('down', elsewhere, 1);
    await driver.finger('up', elsewhere, 1);
    await driver.finger('move', to);
    await driver.finger('up', to);
    await page.reload();
    expect((await driver.run()).log).toEqual(opening(1));
    await expect(score(page)).not.toHaveText('0');
  });
});
