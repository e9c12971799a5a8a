import type { Frame, Page } from '@playwright/test';
import { button, signUp } from './support/accounts';
import { call } from './support/api';
import { expect, test } from './support/fixtures';
import { PHONE } from './support/screens';
import { ENGINE_PARTS, SHOP, VISIT_COUNTER } from './support/small-games';
import { signInAsStaff } from './support/staff';
import { gameIn, leave, pageWith, play, preferSandbox, publish, upload } from './support/uploads';

test.beforeEach(({ page, site }) => signInAsStaff(page, site, 'admin'));

const printed = (page: Page) => page.frameLocator('iframe').locator('p');
const press = (page: Page, name: string) => page.frameLocator('iframe').getByText(name).click();
const visits = (count: number, session = count) =>
  `local ${count}, session ${session}, visits=${count}, database ${count}, worker ${count}`;

/** What a game can get at that is not its own. */
function reachFrom(game: Frame, portal: string, otherGame: string) {
  return game.evaluate(
    async ([site, other]) => {
      const asPlayer = { method: 'POST', credentials: 'include' } as const;
      const probes = {
        cookies: () => document.cookie,
        page: () => parent.document.title,
        storage: () => localStorage.length + sessionStorage.length,
        api: async () => (await fetch(`${site}/api/v1/user/get_my_profile`, asPlayer)).ok,
        ownApi: async () => (await fetch('/api/v1/user/get_my_profile', asPlayer)).ok,
        steering: () => (top!.location.href = `${site}/about-us`),
        async otherGame() {
          const frame = Object.assign(document.createElement('iframe'), { src: other });
          await new Promise((resolve) => (document.body.appendChild(frame).onload = resolve));
          return frame.contentWindow!.localStorage.length;
        },
      };
      const reached = [];
      for (const [name, probe] of Object.entries(probes)) {
        if (await (async () => probe())().catch(() => false)) reached.push(name);
      }
      return reached;
    },
    [portal, otherGame],
  );
}

for (const place of ['on its own origin', 'in the sandbox']) {
  test.describe(`an upload ${place}`, () => {
    const isOwn = place === 'on its own origin';
    test.beforeEach(({ page }) => (isOwn ? undefined : preferSandbox(page)));

    test('keeps what it stores in any way, through a reload and a new version', async ({
      page,
    }) => {
      const game = await publish(page, VISIT_COUNTER);
      const frame = await play(page, game);
      expect(await frame.evaluate(() => origin)).toMatch(isOwn ? /\/g\d+\.localhost:/ : 'null');
      await expect(printed(page)).toHaveText(visits(1));
      await leave(page);
      await upload(page, VISIT_COUNTER, game.id);
      await play(page, game);
      await expect(printed(page)).toHaveText(visits(2));
    });

    test('sees its save after it changes page, reloads or resets', async ({ page }) => {
      await play(page, await publish(page, SHOP));
      await press(page, 'Shop');
      await expect(printed(page)).toHaveText('coins 5, name hero');
      await press(page, 'Back');
      await press(page, 'Again');
      await expect(printed(page)).toContainText('coins 8');
      await press(page, 'Wipe');
      await expect(printed(page)).toContainText('coins undefined');
    });

    test('keeps what it saves as it closes, and up to five million characters', async ({
      page,
    }) => {
      const game = await publish(
        page,
        `<script>onpagehide = () => (localStorage.hid = 1); onbeforeunload = () => void (localStorage.warned = 1)</script>`,
      );
      const refusal = await (
        await play(page, game)
      ).evaluate(() => {
        localStorage.world = 'x'.repeat(5e6);
        try {
          localStorage.setItem('more', 'x'.repeat(1e6));
          return 'Kept';
        } catch (error) {
          return (error as Error).name;
        }
      });
      expect(refusal).toBe('QuotaExceededError');
      await leave(page);
      await page.goBack();
      const lengths = await (
        await gameIn(page)
      ).evaluate(() =>
        Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key, text.length])),
      );
      expect(lengths).toEqual({ world: 5e6, hid: 1, warned: 1 });
      expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(5000);
    });

    test('has workers, threads, and its own pictures and sound', async ({ page }) => {
      await play(page, await publish(page, ENGINE_PARTS));
      await press(page, 'Sound');
      await expect
        .poll(async () => (await printed(page).allTextContents()).toSorted())
        .toEqual([
          'classic hi,ok,ok,classic.js',
          'module 255,ok,ok,classic.js',
          'picture 255',
          'rules 1',
          'sound heard',
          'thread 7',
        ]);
    });

    test('opens a tab, a download and the clipboard, and steers our page by none', async ({
      page,
    }) => {
      const game = await publish(page, {
        'index.html': pageWith(`<a href="credits.html" target="_blank" rel="opener">Credits</a>
          <a href="data:,level" download="save.txt">Export</a>
          <button onclick="navigator.clipboard.writeText('9').then(() => (this.textContent = 'Copied'))">Copy</button>`),
        'credits.html': pageWith('<p>Thanks</p>'),
      });
      await page.context().grantPermissions(['clipboard-write']);
      const frame = await play(page, game);
      await press(page, 'Copy');
      await expect(frame.getByRole('button')).toHaveText('Copied');
      const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
      expect(download.suggestedFilename()).toBe('save.txt');
      const [tab] = await Promise.all([page.waitForEvent('popup'), press(page, 'Credits')]);
      await expect(tab.getByText('Thanks')).toBeVisible();
      await expect(tab.evaluate(() => void (opener.top.location = '/about-us'))).rejects.toThrow();
      expect(page.url()).toContain(game.path);
    });

    test('reaches nothing of the portal or of another game', async ({ page, site }) => {
      const [other, game] = [await publish(page, VISIT_COUNTER), await publish(page, '<body>')];
      await signUp(page);
      await play(page, other);
      await expect(printed(page)).toHaveText(visits(1));
      const frame = await play(page, game);
      expect(await reachFrom(frame, site.url, other.frame!.url)).toEqual([]);
      expect(page.url()).toContain(game.path);
    });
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
