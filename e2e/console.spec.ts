import { readFile } from 'node:fs/promises';
import { blogPath, productPath } from '@playloft/contracts';
import { button, dialog, fill, signUp } from './support/accounts';
import { call } from './support/api';
import { expectSound } from './support/audit';
import { confirm, openSection, row } from './support/console';
import { expect, test } from './support/fixtures';
import { mailLinkingTo } from './support/mail';
import { CONSOLE_ROUTES } from './support/routes';
import { DESKTOP, PHONE } from './support/screens';
import { signInAsStaff, STAFF_PASSWORD } from './support/staff';
import { WITH_STORE } from './support/store';

test.use({ settings: WITH_STORE });

test('every screen is accessible, and fits a phone and a desktop @long', async ({ page, site }) => {
  await signInAsStaff(page, site, 'admin');
  for (const route of CONSOLE_ROUTES) {
    await page.setViewportSize(DESKTOP.viewport);
    await page.goto(route);
    await expectSound(page, route);
    await expect(page.getByRole('alert'), route).toHaveCount(0);
    await page.setViewportSize(PHONE.viewport);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth), route)
      .toBe(360);
  }
});

test('a player gets only the sign-in form, and a moderator only her own screens', async ({
  page,
  site,
}) => {
  const { name } = await signUp(page);
  await page.goto('/admin/orders');
  await expect(button(page, 'Sign in')).toBeVisible();
  await page.goto('/my-profile');
  await expect(page.locator('h1')).toHaveText(name);

  await signInAsStaff(page, site, 'moderator');
  await page.goto('/admin/orders');
  await expect(page.locator('h1')).toHaveText('Page not found');
  await expect(page.getByRole('navigation').getByRole('listitem')).toHaveText([
    'Dashboard',
    'Inbox',
    'Players',
    'Suspect runs',
    'Live matches',
    'Events',
  ]);
  await openSection(page, 'Players');
  await page.getByRole('link', { name }).click();
  await expect(page.getByRole('main').getByRole('button')).toHaveText(['Rename', 'Ban']);
});

test.describe('an admin', () => {
  test.beforeEach(({ page, site }) => signInAsStaff(page, site, 'admin'));

  test('orders home by drag and by arrows, and schedules a game', async ({ page }) => {
    const order = async () =>
      (await call(page, 'games/get_dashboard_details', {})).games.slice(0, 3);
    const [first, second, third] = (await order()).map(({ name }) => name) as [
      string,
      string,
      string,
    ];
    await page.goto('/admin/games/order');
    await button(page, third).hover();
    await page.mouse.down();
    const target = (await button(page, first).boundingBox())!;
    await page.mouse.move(target.x + target.width / 2, target.y + target.height / 2, { steps: 8 });
    await expect(page.getByText('At place 1')).toBeAttached();
    await page.mouse.up();
    // dnd-kit swallows clicks for 50 ms after a drop. The page's timers fire in order.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 60)));
    await button(page, `Move ${first} later`).press('Enter');
    await button(page, 'Save order').press('Enter');
    await expect
      .poll(async () => (await order()).map(({ name }) => name))
      .toEqual([third, second, first]);

    await page.goto('/admin/games/new');
    await fill(page, { Name: 'Moon Golf', 'Embed address': 'https://games.example/golf' });
    await button(page, 'Add as a draft').click();
    await fill(page, { Opens: '2099-01-01T09:00' });
    await button(page, 'Save').click();
    await expect(page.getByText('Saved.')).toBeVisible();
    await button(page, 'Publish').click();
    await expect(page.getByText('Scheduled')).toBeVisible();
    await page.getByLabel('A new cover').setInputFiles('../apps/web/public/social.jpg');
    await expect(page.getByRole('img', { name: 'The current one' })).toHaveAttribute(
      'src',
      /uploaded/,
    );
    await button(page, 'Save').click();
    await expect
      .poll(() => call(page, 'games/get_game_details', { navigate: 'moon-golf' }))
      .toMatchObject({ isComingSoon: true, image: expect.stringContaining('uploaded') });
    await confirm(page, 'Delete');
  });

  test('keeps her article through a lapsed sign-in', async ({ page }) => {
    await page.goto('/admin/articles/new');
    await fill(page, { Title: 'Owls', Slug: 'owls', Summary: 'About owls.', Text: '## They hoot' });
    await expect(page.getByRole('heading', { name: 'They hoot' })).toBeVisible();
    await call(page, 'admin/logout', {});
    await button(page, 'Save').click();
    await fill(dialog(page, 'Sign in again'), { Password: STAFF_PASSWORD });
    await button(page, 'Sign in').click();
    await button(page, 'Save').click();
    await expect(row(page, 'Articles', 'Owls')).toContainText('Published');
    await page.goto(blogPath('owls'));
    await expect(page.getByRole('heading', { name: 'They hoot' })).toBeVisible();
  });

  test('edits prices, banners, openings and app games, and exports the subscribers', async ({
    page,
    site,
  }) => {
    async function save(fields: Record<string, string>) {
      await fill(page.getByRole('dialog'), fields);
      await button(page.getByRole('dialog'), 'Save').click();
      await expect(page.getByRole('dialog')).toBeHidden();
    }
    await call(page, 'user/create_user_subscription', { email_address: 'reader@example.com' });
    await page.goto('/admin/products');
    await button(row(page, 'Products', 'Aqua Color Sort'), 'Edit').click();
    await save({ 'List price': '19.99', 'Discount, in percent': '0' });
    await openSection(page, 'Banners');
    await button(page, 'Add a banner').click();
    await save({
      Description: 'Chess night',
      Link: '/chess',
      'The picture’s address': '/social.jpg',
    });
    await openSection(page, 'Job openings');
    await button(page, 'Add an opening').click();
    await save({ Name: 'Owl keeper', Description: 'Nights only.' });
    await openSection(page, 'App games');
    await button(row(page, 'App games', 'Block Burst'), 'Edit').click();
    await save({ 'Google Play link': 'https://apps.example/burst' });

    const { link } = await mailLinkingTo(site, 'reader@example.com', '/confirm-subscription');
    await call(page, 'user/confirm_subscription', {
      token: new URL(link).searchParams.get('token')!,
    });
    await openSection(page, 'Subscribers');
    const [csv] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Export CSV').click(),
    ]);
    expect(await readFile(await csv.path(), 'utf8')).toContain('reader@example.com');

    for (const [path, text] of [
      [productPath('aqua-color-sort-craze'), '$19.99'],
      ['/', 'Chess night'],
      ['/rg-assessment', 'Nights only.'],
      ['/moregames', 'Google Play'],
    ] as const) {
      await page.goto(path);
      await expect(page.getByRole('main')).toContainText(text);
    }
  });
});
