import { button, signUp } from './support/accounts';
import { expect, test } from './support/fixtures';
import { expectPlayable, finishRun, GAME, placeShape, receipt, score } from './support/play';

test('on a desktop the whole player is above the fold', async ({ page }) => {
  await page.goto(GAME.path);
  await expectPlayable(page);
  await expect(page.locator('.player')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport({ ratio: 1 });
});

test('the game has most of a laptop’s window, and of a phone held sideways', async ({ page }) => {
  for (const viewport of [
    { width: 1366, height: 657 },
    { width: 740, height: 360 },
  ]) {
    await page.setViewportSize(viewport);
    await page.goto(GAME.path);
    await expectPlayable(page);
    const { width, height } = (await page.locator('.player').boundingBox())!;
    expect((width * height) / (viewport.width * viewport.height)).toBeGreaterThan(0.72);
  }
  await expect(page.getByRole('link', { name: 'All games', exact: true }).first()).toBeInViewport();
});

test('Down and Space leave the page where it is, and the search box still takes spaces', async ({
  page,
}) => {
  await page.goto(GAME.path);
  await expectPlayable(page);
  for (const key of ['ArrowDown', 'Space', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.getByLabel('Search games').click();
  await expect(page.getByRole('combobox', { name: 'Search games' })).toBeFocused();
  await page.keyboard.type('up h');
  await expect(page.getByLabel('Search games')).toHaveValue('up h');
});

test('with no full screen API, the game covers the header too, and comes back', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Reflect.deleteProperty(Element.prototype, 'requestFullscreen');
    Reflect.deleteProperty(Element.prototype, 'webkitRequestFullscreen');
  });
  await page.goto(GAME.path);
  await placeShape(page);
  await button(page, 'Full screen').click();
  await expect
    .poll(() => page.locator('.player').boundingBox())
    .toEqual({ x: 0, y: 0, width: 1280, height: 800 });

  // The button is where the header was, so the click shows which of the two is on top.
  await page.getByRole('button', { name: /(exit|leave) full screen/i }).click();
  await expect(button(page, 'Login')).toBeInViewport();
  await expect(score(page)).not.toHaveText('0');
});

test('a game goes on through a change of layout', async ({ page }) => {
  await page.goto(GAME.path);
  await placeShape(page);
  const canvas = await page.locator('.player canvas').elementHandle();
  for (const viewport of [
    { width: 360, height: 640 },
    { width: 640, height: 360 },
  ]) {
    await page.setViewportSize(viewport);
    await expect(page.locator('.player')).toBeInViewport({ ratio: 1 });
  }
  expect(await canvas?.evaluate((element) => element.isConnected)).toBe(true);
});

test('leaving the page stops the game, and coming back resumes it', async ({ page }) => {
  await page.goto(GAME.path);
  await placeShape(page);
  await page.getByRole('link', { name: 'All Games' }).first().click();
  await expect(page.locator('.player')).toHaveCount(0);

  const framesAskedFor = await page.evaluate(async () => {
    const nextFrame = requestAnimationFrame.bind(window);
    let asked = 0;
    window.requestAnimationFrame = (callback) => ((asked += 1), nextFrame(callback));
    for (let frame = 0; frame < 5; frame += 1) await new Promise(nextFrame);
    return asked;
  });
  expect(framesAskedFor).toBe(0);

  await page.goBack();
  await expect(score(page)).not.toHaveText('0');
});

const BROKEN_STORAGE = {
  'is blocked': () => {
    const refuse = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: refuse });
    Object.defineProperty(window, 'sessionStorage', { get: refuse });
  },
  'is full': () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  'holds garbage': () => {
    Storage.prototype.getItem = () => '[null,7,{"link":1}]';
  },
  'holds half a value': () => {
    Storage.prototype.getItem = () => '{"a":';
  },
};

for (const [fault, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`the site and a game work when storage ${fault}`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto('/');
    await expect(page.getByAltText(GAME.name).first()).toBeVisible();
    await page.goto(GAME.path);
    await placeShape(page);
    await button(page, 'Favourite').click();
    await expect(button(page, 'Favourite')).toHaveAttribute('aria-pressed', 'true');
  });
}

test('the bare player is v2 for a player, and v1 for a visitor or by choice', async ({ page }) => {
  await page.goto(`/play/${GAME.slug}/v2`);
  await expect(page).toHaveURL(`/play/${GAME.slug}/v1`);
  await expect(page.getByRole('banner')).toHaveCount(0);

  await signUp(page);
  await page.goto(`/play/${GAME.slug}/v1`);
  await finishRun(page);
  await expect(button(page, 'Play again')).toBeVisible();
  await expect(receipt(page)).toBeEmpty();

  await page.goto(`/play/${GAME.slug}/v2`);
  await finishRun(page);
  await expect(receipt(page)).toContainText('+10 coins');
});
