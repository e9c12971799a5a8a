import { gamePath, listingPath } from '@playloft/contracts';
import { button, fill } from './support/accounts';
import { expectSound } from './support/audit';
import { addThrough, chooseGameZip, confirm, openSection, row, svgFile } from './support/console';
import { expect } from './support/fixtures';
import { mailLinkingTo } from './support/mail';
import {
  choose,
  finishStep,
  followPrintedLink,
  homeOf,
  keepPictures,
  moveTo,
  removeRows,
  test,
} from './support/new-site';
import { standInForGoogle } from './support/stand-ins';

test.slow();

const CHEVRONS =
  '<path d="M0 4h26l24 26-24 26H0l24-26z" fill="#a3ff12"/><path d="M38 4h26l24 26-24 26H38l24-26z" fill="#22d3ee"/><path d="M76 4h26l24 26-24 26H76l24-26z" fill="#e935c1"/>';

test('a site with a feed, an upload and ads, from its first start to a restored backup @long', async ({
  newSite,
  newDevice,
}) => {
  const site = await newSite();
  const page = await newDevice({ baseURL: site.url });
  await followPrintedLink(page, site);
  await fill(page, { Name: 'Nitro Pit', Tagline: 'Fast games. No brakes.' });
  await finishStep(page, 'Look');
  await page.getByLabel(/^Logo/).setInputFiles(svgFile(CHEVRONS, '0 0 126 60'));
  await button(page, 'Neon').click();
  await choose({ 'Light or dark': 'dark', Font: 'space-grotesk', 'Tile shape': 'square' })(page);
  await page.getByLabel('Rooftops and wallpaper').uncheck();
  await finishStep(page, 'Audience');
  await openSection(page, 'Appearance');
  await keepPictures(page, 'console-appearance');

  await openSection(page, 'Categories');
  await addThrough(
    page,
    'Add a category',
    { Title: 'Pit lane', 'Description (optional)': 'Everything on wheels.' },
    (form) => form.getByLabel('As for Racing Games').check(),
  );
  await openSection(page, 'Feeds');
  await button(page, 'Add a feed').click();
  const titles = ['Night Drift', 'Tunnel Run', 'Apex Hunter'];
  const items = titles.map((title, id) => ({
    id: `g${id}`,
    title,
    namespace: `g${id}`,
    category: 'drift',
    url: `https://games.example/${id}`,
  }));
  await page.getByLabel('Or a JSON file').setInputFiles({
    name: 'feed.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify({ items })),
  });
  await page.getByLabel('drift (3)').selectOption('Pit lane');
  await button(page, 'Save and import').click();
  await expect(page.getByText('3 added')).toBeVisible();
  await confirm(page, 'Publish all');
  await page.goto('/admin/games/new');
  await chooseGameZip(page.getByLabel('The game’s zip'), 'Lap Counter');
  await page.getByLabel('Pit lane').check();
  await page
    .getByLabel('A new cover')
    .setInputFiles(
      svgFile(
        `<rect x="-137" y="-70" width="400" height="200" fill="#1e1b4b"/>${CHEVRONS}`,
        '-137 -70 400 200',
      ),
    );
  await expect(page.getByRole('img', { name: 'The current one' })).toHaveAttribute(
    'src',
    /uploaded/,
  );
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  await button(page, 'Publish').click();
  await expect(page.getByText('Lap Counter is published.')).toBeVisible();
  await page.goto('/admin/games?category=Racing');
  await page.getByLabel(/^Select all [1-9]/).check();
  await keepPictures(page, 'console-games');
  await button(page, 'Tag or categorise').click();
  await choose({ 'Add to a category': 'Pit lane' })(page);
  await button(page, 'Apply').click();
  await expect(page.getByText(/\d games changed/)).toBeVisible();
  await openSection(page, 'Ads');
  await fill(page, { 'Publisher id': 'ca-pub-1234', 'On home': '11', 'On a game’s page': '22' });
  await page.getByLabel('certified consent platform').check();
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  await keepPictures(page, 'console-ads');
  await openSection(page, 'Home page');
  await addThrough(
    page,
    'Add a row',
    { Heading: 'In the pit lane' },
    choose({ Games: 'Pit lane', Layout: 'grid' }),
  );
  await removeRows(page, ['An ad', 'Promotions', 'About the site']);
  await addThrough(page, 'Add a row', {}, choose({ 'Kind of row': 'ad' }));
  for (let place = 8; place > 2; place -= 1) {
    await button(page, 'Move An ad up').click();
    await expect(page.getByText(`An ad is now number ${place}.`)).toBeVisible();
  }
  await openSection(page, 'SEO and redirects');
  await addThrough(page, 'Add a redirect', {
    'Old address': '/racing.php',
    'New address': listingPath('pit-lane'),
  });
  await addThrough(page, 'Add head tags', { Page: '/', Title: 'Racing games | Nitro Pit' });
  await keepPictures(page, 'console-addresses');

  const reader = await newDevice({ baseURL: site.url });
  await standInForGoogle(reader);
  await reader.goto(gamePath('lap-counter'));
  await button(reader, 'Decline').click();
  await button(reader, 'Report a problem').click();
  await choose({ 'What is wrong?': 'controls' })(reader);
  await button(reader, 'Send the report').click();
  await expect(reader.getByText('We will look into it')).toBeVisible();
  await button(reader, 'Close').click();
  await button(reader, 'Get the newsletter').click();
  await fill(reader, { 'Email Address': 'reader@example.com' });
  await reader.keyboard.press('Enter');
  await reader.goto(
    (await mailLinkingTo(site, 'reader@example.com', '/confirm-subscription')).link,
  );
  await reader.getByRole('main').getByRole('button').click();
  await expect(reader.getByRole('main').getByRole('status')).toBeVisible();
  await openSection(page, 'Game health');
  await expect(row(page, 'Reported games', 'Lap Counter')).toBeVisible();
  await keepPictures(page, 'console-health');
  await openSection(page, 'Newsletter');
  await page.getByRole('link', { name: 'Write one' }).click();
  await fill(page, {
    Subject: 'Three new tracks',
    Text: `They are in [the pit lane](${listingPath('pit-lane')}), and **free**.`,
  });
  await button(page, 'Save the draft').click();
  await expect(button(page, 'Send')).toBeVisible();
  await expect(
    page.frameLocator('iframe').getByRole('link', { name: 'the pit lane' }),
  ).toBeVisible();
  await keepPictures(page, 'console-newsletter');
  await confirm(page, 'Send');
  await expect(page.getByText('To 1 subscriber')).toBeVisible();
  expect((await mailLinkingTo(site, 'reader@example.com', listingPath('pit-lane'))).subject).toBe(
    'Three new tracks',
  );

  const restored = await newSite();
  await moveTo(page, restored);
  expect(await homeOf(restored)).toEqual(await homeOf(site));
  const racer = await newDevice({ baseURL: restored.url, timezoneId: 'Europe/Berlin' });
  await standInForGoogle(racer);
  await racer.goto('/');
  await button(racer, 'Platform: yes').click();
  await expect(racer.locator('ins[data-ad-slot="11"]')).toHaveText('A stand-in ad');
  await expect(racer).toHaveTitle('Racing games | Nitro Pit');
  await expectSound(racer, 'the racing site’s home');

  await keepPictures(racer, 'site-racing-home');
  await racer.goto('/racing.php');
  await expect(racer.getByRole('link', { name: 'Outside game Night Drift' })).toBeVisible();
  await keepPictures(racer, 'site-racing-category');
  await racer.getByRole('link', { name: 'Lap Counter' }).click();
  await expect(racer.frameLocator('iframe').getByRole('button')).toHaveText('Pressed 0');
  await expect(racer.locator('ins[data-ad-slot="22"]')).toHaveText('A stand-in ad');
  await racer.goto(gamePath('block-burst'));
  await expect(button(racer, 'Embed this game')).toBeVisible();
  await keepPictures(racer, 'site-racing-game');
});
