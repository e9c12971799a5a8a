import type { Page } from '@playwright/test';
import { button, signUp } from './support/accounts';
import { call } from './support/api';
import { expect, test } from './support/fixtures';
import { reachFrom } from './support/reach';
import { PHONE } from './support/screens';
import { VISIT_COUNTER, visits } from './support/small-games';
import { signInAsStaff } from './support/staff';
import { gameIn, leave, pageWith, play, preferSandbox, publish } from './support/uploads';

test.beforeEach(({ page, site }) => signInAsStaff(page, site, 'admin'));

const printed = (page: Page) => page.frameLocator('iframe').locator('p');

for (const place of ['on its own origin', 'in the sandbox']) {
  test(`an upload ${place} reaches nothing of the portal or of another game`, async ({
    page,
    site,
  }) => {
    if (place === 'in the sandbox') await preferSandbox(page);
    const other = await publish(page, VISIT_COUNTER);
    const game = await publish(page, '<a href="index.html" target="_blank" rel="opener">Again</a>');
    await signUp(page);
    await play(page, other);
    await expect(printed(page)).toHaveText(visits(1));
    const frame = await play(page, game);
    expect(await reachFrom(frame, site.url, other.frame!.url)).toEqual([]);

    const [tab] = await Promise.all([page.waitForEvent('popup'), frame.getByText('Again').click()]);
    await expect(tab.getByText('Again')).toBeVisible();
    await expect(tab.evaluate(() => void (opener.top.location = '/about-us'))).rejects.toThrow();
    expect(page.url()).toContain(game.path);
  });
}

test('saves pass from the portal’s local storage to the sandbox, and on to a game’s own origin', async ({
  page,
}) => {
  const game = await publish(page, VISIT_COUNTER);
  await preferSandbox(page);
  await page.goto('/favicon.svg');
  const earlier = JSON.stringify({ type: 'playloft:saves', items: { visits: '40' } });
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key!, text!),
    [`gameSaves:${game.id}`, earlier],
  );
  await play(page, game);
  await expect(printed(page)).toHaveText(visits(1).replace('local 1', 'local 41'));
  await leave(page);

  await page.evaluate(() => localStorage.setItem('own-origin', 'true'));
  expect(await (await play(page, game)).evaluate(() => origin)).toContain('.localhost');
  await expect(printed(page)).toHaveText(visits(2, 1).replace('local 2', 'local 42'));
});

test('a game whose origin cannot be reached runs in the sandbox', async ({ page }) => {
  const game = await publish(page, VISIT_COUNTER);
  await page.route(/\/\/g\d+\.localhost/, (route) => route.abort('namenotresolved'));
  await page.goto(game.path);
  await expect(printed(page)).toHaveText(visits(1));
});

test('a fixed game is scaled to fit, and one that follows its window is left alone', async ({
  page,
  browser,
}) => {
  const fixed = await publish(page, '<canvas width="1200" height="900"></canvas>');
  expect(fixed).toMatchObject({ width: 1200, height: 900, orientation: 'landscape' });
  const fluid = await publish(
    page,
    `<body style="margin: 0"><canvas width="1200" height="900" style="display: block"></canvas><script>
      follow = () => Object.assign(document.querySelector('canvas'), { width: innerWidth, height: innerHeight })</script>`,
  );
  const phone = await (await browser.newContext(PHONE)).newPage();
  const shownOf = (device: Page) =>
    device.locator('iframe').evaluate((frame) => {
      const [box, room] = [frame, frame.parentElement!].map((it) => it.getBoundingClientRect());
      const fits = box!.right <= room!.right + 1 && box!.bottom <= room!.bottom + 1;
      return { fits, holdsGame: frame.clientWidth > 1200 && frame.clientHeight > 900 };
    });
  for (const device of [page, phone]) {
    await device.goto(fixed.path);
    await expect.poll(() => shownOf(device)).toEqual({ fits: true, holdsGame: true });
  }
  await expect(phone.getByText('Turn your phone')).toBeVisible();

  // It takes over its canvas late, as an engine does once it has loaded.
  const frame = await play(phone, fluid);
  await expect.poll(() => shownOf(phone)).toEqual({ fits: true, holdsGame: true });
  await frame.evaluate('follow(); onresize = follow');
  await expect.poll(() => frame.evaluate(() => document.querySelector('canvas')!.width)).toBe(360);
  await phone.context().close();
});

test('a game is not scaled for a sprite, a hidden panel or scenery, but is for its own board', async ({
  page,
}) => {
  await page.clock.install();
  const frame = await play(page, await publish(page, '<body style="margin: 0; overflow: hidden">'));
  async function showAlone(style: string) {
    await frame.evaluate(
      (html) => (document.body.innerHTML = html),
      `<div style="position: fixed; ${style}"></div>`,
    );
    await page.clock.runFor(1000);
    // This call follows on the heels of any request for room.
    await frame.evaluate('Playloft.ready()');
  }
  for (const style of [
    'top: 95%; left: 40%; width: 80px; height: 80px',
    'top: 0; left: 100%; width: 300px; height: 400px',
    'top: 0; left: 0; width: 4000px; height: 300px',
  ]) {
    await showAlone(style);
    await expect(page.locator('iframe'), style).toHaveCSS('transform', 'none');
  }
  await showAlone('top: 0; left: 0; width: 1200px; height: 900px');
  await expect(page.locator('iframe')).toHaveCSS('width', '1202px');
});

test('a game’s keys leave the page still, and full screen keeps clear of a notch', async ({
  page,
}) => {
  const frame = await play(
    page,
    await publish(page, '<script>onkeyup = ({ key }) => (last = key)</script>'),
  );
  await page.locator('iframe').click();
  for (const key of ['ArrowDown', 'Space', 'End']) await page.keyboard.press(key);
  await frame.waitForFunction('window.last === "End"');
  expect(await page.evaluate(() => scrollY)).toBe(0);

  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { right: 47, bottom: 34 } });
  await button(page, 'Full screen').click();
  const margins = await button(page, 'Exit full screen').evaluate((exit) => {
    const { right, bottom } = exit.getBoundingClientRect();
    return [innerWidth - right >= 47, innerHeight - bottom >= 34];
  });
  expect(margins).toEqual([true, true]);
});

test('the console runs a draft, lists what goes wrong in it, and sets its size', async ({
  page,
  newDevice,
}) => {
  const html = pageWith(
    `<img src="art/Hero.png"><script>fetch('level.json'); console.error('No WebGL')</script>`,
  );
  await page.goto('/admin/games/new');
  await page
    .getByLabel('The game’s zip or page')
    .setInputFiles({ name: 'story.html', mimeType: 'text/html', buffer: Buffer.from(html) });
  const problems = page.getByRole('region', { name: 'Errors and missing files' });
  await expect
    .poll(async () => (await problems.getByRole('listitem').allTextContents()).toSorted())
    .toEqual(['Error No WebGL', 'Missing art/Hero.png', 'Missing level.json']);

  await page.getByLabel('Width').fill('640');
  await page.getByLabel('Height').fill('960');
  await page.getByLabel('Author').fill('Tiny Studio');
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  const id = Number(page.url().split('/').pop());
  const { slug } = await call(page, 'admin/edit_game', { id, hidden: false });
  const visitor = await newDevice();
  await visitor.goto(`/${slug}`);
  expect(await (await gameIn(visitor)).evaluate(() => [innerWidth, innerHeight])).toEqual([
    640, 960,
  ]);
  await expect(visitor.getByText('by Tiny Studio')).toBeVisible();
});
