import { eventGamePath, gamePath, STORE_PAGES } from '@playloft/contracts';
import { button, fill, newPerson, signUp } from './support/accounts';
import { call } from './support/api';
import { expectSound } from './support/audit';
import { finishByBot } from './support/bot';
import { chooseGameZip, confirm, openSection, row } from './support/console';
import { expect, test } from './support/fixtures';
import { mailLinkingTo } from './support/mail';
import { finishRun, GAME, receipt } from './support/play';
import { hire, STAFF_PASSWORD } from './support/staff';
import { buy, WITH_STORE } from './support/store';

test.use({ settings: WITH_STORE });

test('an operator’s day: a new game, an event, a cheat, a message and a refund', async ({
  page,
  newDevice,
  site,
}) => {
  test.slow();
  const email = await hire(site, 'admin');
  const [adas, bos] = [await newDevice(), await newDevice()];
  const ada = await signUp(adas, newPerson('Ada'));
  const bo = await signUp(bos, newPerson('Bo'));

  await test.step('sign in', async () => {
    await page.goto('/admin');
    await fill(page, { 'Email Address': email, Password: 'not the password' });
    await button(page, 'Sign in').click();
    await expect(page.getByRole('alert')).toContainText('incorrect');
    await fill(page, { Password: STAFF_PASSWORD });
    await button(page, 'Sign in').click();
    await expect(page.getByRole('region', { name: 'Sign-ups' })).toContainText(/[1-9]\d* in all/);
  });

  await test.step('upload a game, and see it played', async () => {
    await openSection(page, 'Games');
    await page.getByRole('link', { name: 'Add a game' }).click();
    const zip = page.getByLabel('The game’s zip');
    await zip.setInputFiles({
      name: 'a.zip',
      mimeType: 'application/zip',
      buffer: Buffer.from('Rar!\x1a\x07\x00'),
    });
    await expect(page.getByRole('alert')).toContainText('RAR');
    await chooseGameZip(zip, 'Moth Tapper');
    await expect(page.frameLocator('iframe').getByRole('button')).toHaveText('Pressed 0');
    expect((await adas.goto(gamePath('moth-tapper')))?.status()).toBe(404);
    await page.getByRole('checkbox', { name: 'Casual' }).check();
    await button(page, 'Save').click();
    await expect(page.getByText('Saved.')).toBeVisible();
    await button(page, 'Publish').click();
    await expect(page.getByText('Moth Tapper is published.')).toBeVisible();

    await adas.goto(gamePath('moth-tapper'));
    await button(adas.frameLocator('iframe').locator('body'), 'Pressed 0').click();
    await expect(adas.frameLocator('iframe').getByRole('button')).toHaveText('Pressed 1');
    await expect(adas.getByText('Casual', { exact: true }).first()).toBeVisible();
  });

  await test.step('start an event', async () => {
    await openSection(page, 'Events');
    await page.getByRole('link', { name: 'New event' }).click();
    await page.getByLabel('Game', { exact: true }).selectOption(GAME.slug);
    await fill(page, {
      Title: 'Burst Week',
      Description: 'Clear the most lines.',
      'Place 1: item (optional)': 'A mug',
    });
    await button(page, 'Create event').click();
    await expect(page.locator('h1')).toHaveText('Burst Week');
    const saveName = `event-${page.url().split('/').at(-1)}`;
    await bos.goto(eventGamePath(GAME.slug));
    await finishByBot(bos, { site, userId: bo.id, slug: GAME.slug, saveName });
    await expect(receipt(bos)).toContainText('Rank #1');
    await adas.goto(eventGamePath(GAME.slug));
    await finishRun(adas);
    await expect(receipt(adas)).toContainText('Rank #2');
  });

  await test.step('review it, and ban a cheat', async () => {
    await confirm(page, 'End now');
    const leader = row(page, 'Leaders', `1. ${bo.name}`);
    await expectSound(page, 'an event');
    await button(leader, 'Watch').click();
    await expect(page.getByRole('dialog').getByRole('slider')).toBeVisible();
    await button(page.getByRole('dialog'), 'Close').click();
    await confirm(leader, 'Disqualify', 'Played by a script');
    await confirm(page, 'Finalise');
    await expect(row(page, 'Prizes', 'Place 1')).toContainText(ada.name);

    await openSection(page, 'Players');
    await fill(page, { Search: bo.email });
    await expect(page.getByRole('table').getByRole('link')).toHaveText([bo.name]);
    await page.getByRole('link', { name: bo.name }).click();
    await confirm(row(page, 'Runs', GAME.name), 'Void', 'Played by a script');
    await confirm(page, 'Ban', 'Cheated in Burst Week');
    await expectSound(page, 'a player');
    await bos.goto('/my-profile');
    await expect(bos.getByText('Log in to see this page')).toBeVisible();
  });

  await test.step('hand over the prize', async () => {
    await adas.goto((await mailLinkingTo(site, ada.email, '/verify-email')).link);
    const token = new URL(adas.url()).searchParams.get('token') ?? '';
    await call(adas, 'user/verify_email', { token });
    const { prizes } = await call(adas, 'games/get_my_prizes', {});
    await call(adas, 'games/claim_prize', {
      event_id: prizes[0]!.event_id,
      details: '1 Loft Lane',
    });
    await call(adas, 'games/mark_prizes_seen', {});

    await openSection(page, 'Events');
    await page.getByRole('link', { name: 'Burst Week' }).click();
    await confirm(row(page, 'Prizes', '1 Loft Lane'), 'Mark paid');
    await expect(row(page, 'Prizes', 'Place 1')).toContainText('Paid');
  });

  await test.step('answer a message', async () => {
    const message = 'I bought the <b>wrong</b> game.';
    await buy(adas, 'knife-rush');
    await call(adas, 'user/contact_us', { name: ada.name, email_address: ada.email, message });
    await openSection(page, 'Inbox');
    await button(row(page, 'Messages', message), 'Read').click();
    await fill(page, { Reply: 'We will refund it today.' });
    await expectSound(page, 'a message');
    await button(page, 'Send reply').click();
    await expect(row(page, 'Messages', message)).toContainText('Answered');
    await expect
      .poll(async () => JSON.stringify(await site.mailTo(ada.email)))
      .toContain('We will refund it today.');
  });

  await test.step('refund the order', async () => {
    await openSection(page, 'Orders');
    await confirm(row(page, 'Orders', ada.name), 'Refund', 'Bought by mistake');
    await expect(row(page, 'Orders', ada.name)).toContainText('Refunded');
    await adas.goto(STORE_PAGES.downloads.path);
    await expect(adas.getByText('Refunded.')).toBeVisible();
  });

  await test.step('find it all in the audit log, and sign out', async () => {
    await openSection(page, 'Audit log');
    for (const text of ['moth-tapper', 'Cheated in Burst Week', 'Bought by mistake']) {
      await expect(row(page, 'Audit log', text).first()).toContainText(email);
    }
    await button(page, 'Sign out').click();
    await expect(button(page, 'Sign in')).toBeVisible();
    await expect(call(page, 'admin/get_me', {})).rejects.toThrow('401');
  });
});
