import { autoplay, resolveSetup } from '@playloft/engine/rules';
import { centreOf } from '@playloft/engine/stage';
import { expect, test } from '@playwright/test';
import { DESKTOP, hurry, openGame, PHONE } from '../../studio';
import { bot } from './bot';
import { game } from './index';
import { playable } from './tricks';
import { fanOf, layoutFor } from './view/layout';

/** Of the part of a card that shows in the fan. */
function cornerOf({ size }, hand, wanted) {
  const { at } = fanOf(size, hand).find(({ card }) => card === wanted);
  return { x: at.x - 18, y: at.y - 24 };
}

/** The bot's game, up to the player's first turn at which a test holds. */
function playedUntil(holds) {
  const setup = { ...resolveSetup(game.meta), seed: 1 };
  const isDue = (run) => run.status().phase === 'waiting' && holds(run.state);
  const { ticks, log } = autoplay(game.rules, bot, setup, isDue);
  return { ticks, log };
}

test.describe('by touch', () => {
  test.use(PHONE);

  test('passes three cards, after putting one back', async ({ page }) => {
    await hurry(page);
    const driver = await openGame(page, game);
    const [hand] = (await driver.run()).state.hands;
    const { bar, centre } = layoutFor(driver.size);
    for (const card of hand.slice(0, 2)) await driver.tap(cornerOf(driver, hand, card));
    await driver.tap(centre);
    await driver.tap(centreOf(bar));
    expect((await driver.run()).log).toEqual([]);
    for (const card of hand.slice(2, 4)) await driver.tap(cornerOf(driver, hand, card));
    await driver.tap(centreOf(bar));
    expect((await driver.run()).log).toEqual([[0, { pass: [hand[0], hand[2], hand[3]] }]]);
  });

  test('refuses a card of the wrong suit, and takes one dragged to the table', async ({ page }) => {
    const saved = playedUntil(({ trick, tricks }) => trick.length > 0 && tricks.length > 0);
    const driver = await openGame(page, game, saved);
    const { state } = await driver.run();
    const [hand] = state.hands;
    const allowed = playable(hand, state);
    await driver.tap(
      cornerOf(
        driver,
        hand,
        hand.find((card) => !allowed.includes(card)),
      ),
    );
    expect((await driver.run()).log).toEqual(saved.log);
    await driver.drag([cornerOf(driver, hand, allowed[0]), layoutFor(driver.size).centre]);
    await expect.poll(async () => (await driver.run()).log.at(-1)[1]).toEqual({ card: allowed[0] });
  });
});

test.describe('by keyboard', () => {
  test.use(DESKTOP);

  test('looks at the last trick, plays out the hand and asks for the next', async ({ page }) => {
    await hurry(page);
    const driver = await openGame(
      page,
      game,
      playedUntil(({ tricks }) => tricks.length >= 8),
    );
    await page.keyboard.press('l');
    await expect(page.getByText(/took the trick\. .*,.*,.*,/)).toBeAttached();
    await page.keyboard.press('Backspace');
    await expect
      .poll(
        async () => {
          await driver.settled();
          await page.keyboard.press('Enter');
          const { sheet, step } = (await driver.run()).state;
          return sheet.length === 1 && step !== 'scoring';
        },
        { intervals: [50] },
      )
      .toBe(true);
  });
});
