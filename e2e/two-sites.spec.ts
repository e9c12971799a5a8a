import { gamePath, listingPath } from '@playloft/contracts';
import type { Locator, Page } from '@playwright/test';
import { button, fill } from './support/accounts';
import { expectSound } from './support/audit';
import { addThrough, chooseGameZip, confirm, openSection, row, svgFile } from './support/console';
import { expect } from './support/fixtures';
import { mailLinkingTo } from './support/mail';
import {
  finishStep,
  followPrintedLink,
  homeOf,
  keepPictures,
  moveTo,
  test,
} from './support/new-site';
import { standInForGoogle } from './support/stand-ins';

test.slow();

const LEAF =
  '<path d="M32 3l7 13 8-3-3 16 14-6-4 11 7 4-19 10 1 6-9-2v10h-4V52l-9 2 1-6L3 38l7-4-4-11 14 6-3-16 8 3z" fill="#c2410c"/>';
const HILLS = `<rect width="400" height="200" fill="#cfeefd"/><circle cx="325" cy="50" r="28" fill="#fbbf24"/>
  <path d="M0 150q110-70 230-10t170-20v80H0z" fill="#86c56b"/><path d="M0 185q200-55 400 0v15H0z" fill="#4d9a4a"/>
  <path d="M95 165v-62h120v62z" fill="#fff7e8"/><path d="M82 106l73-44 73 44z" fill="#c2410c"/><circle cx="155" cy="90" r="9" fill="#fff"/>
  <path d="M143 165v-34h24v34zM108 118h22v22h-22zM180 118h22v22h-22z" fill="#14532d"/>`;
const CHEVRONS =
  '<path d="M0 4h26l24 26-24 26H0l24-26z" fill="#a3ff12"/><path d="M38 4h26l24 26-24 26H38l24-26z" fill="#22d3ee"/><path d="M76 4h26l24 26-24 26H76l24-26z" fill="#e935c1"/>';

function choose(fields: Record<string, string>) {
  return async (form: Locator | Page) => {
    for (const [label, option] of Object.entries(fields))
      await form.getByLabel(label, { exact: true }).selectOption(option);
  };
}

async function removeRows(page: Page, names: string[]) {
  for (const name of names) {
    await button(page, `Remove ${name}`).click();
    await expect(page.getByText(`${name} is removed.`)).toBeVisible();
  }
}

async function writePage(page: Page, fields: Record<string, string>) {
  await fill(page, fields);
  await button(page, 'Save').click();
  await expect(page.locator('h1')).toHaveText('Blog and pages');
}

test('a school’s site, from its first start to a restored backup @long', async ({
  newSite,
  newDevice,
}) => {
  const site = await newSite();
  const page = await newDevice({ baseURL: site.url });
  await followPrintedLink(page, site);
  await fill(page, {
    Name: 'Maple School',
    Tagline: 'Games for curious minds.',
    'Run by': 'Maple Primary School',
  });
  await keepPictures(page, 'guide-1-name');
  await finishStep(page, 'Look');
  await page.getByLabel(/^Logo/).setInputFiles(svgFile(LEAF, '0 0 64 64'));
  await button(page, 'Forest').click();
  await fill(page, { Header: '#ffffff', Buttons: '#166534' });
  await choose({ Font: 'bitter', 'Tile shape': 'leaf' })(page);
  await page.getByLabel('Rooftops and wallpaper').uncheck();
  await expect(page.frameLocator('iframe').locator('body')).toHaveCSS('background-image', 'none');
  await keepPictures(page, 'guide-2-look');
  await finishStep(page, 'Audience');
  await confirm(page.getByRole('region', { name: 'For a school' }), 'Use this preset');
  await expect(page.getByLabel('Casino games')).not.toBeChecked();
  await keepPictures(page, 'guide-3-audience');
  await finishStep(page, 'Mail');
  await button(page, 'Send a test mail').click();
  await expect(page.getByText('it was written to a file')).toBeVisible();
  await keepPictures(page, 'guide-4-mail');
  await button(page, 'Go on').click();
  await expect(page.getByRole('list', { name: 'Checklist' })).toBeVisible();
  await keepPictures(page, 'guide-5-checklist');

  await openSection(page, 'Blog and pages');
  await page.getByRole('link', { name: 'Add a page' }).click();
  await writePage(page, {
    Title: 'Club rules',
    Summary: 'How we play.',
    Text: '1. Take turns.\n2. Ask for help.',
  });
  await page.getByRole('link', { name: 'Privacy Policy', exact: true }).click();
  await writePage(page, { Text: '{{company}} keeps as little as it can.' });
  await openSection(page, 'Categories');
  await addThrough(page, 'Add a collection', { Title: 'Chess club' }, async (form) => {
    for (const name of ['Chess', 'Checkers', 'Four in a Row']) {
      await form.getByLabel('Add a game').fill(name);
      await button(form, `Add ${name}`).click();
    }
    await keepPictures(page, 'console-collection');
  });
  await openSection(page, 'Home page');
  for (const [Heading, Games] of [
    ['Numbers', 'maths-games'],
    ['Think it through', 'puzzle-games'],
  ] as const) {
    await addThrough(page, 'Add a row', { Heading }, choose({ Games }));
  }
  await addThrough(
    page,
    'Add a row',
    { Heading: 'Board games' },
    choose({ Games: 'board-games', Layout: 'grid' }),
  );
  await addThrough(
    page,
    'Add a row',
    {
      Heading: 'Welcome to games club',
      'Text (optional)': 'Chosen by your teachers. No ads, and no sign-up.',
      'Button (optional)': 'Read our rules',
      'The button’s link': '/club-rules',
    },
    async (form) => {
      await choose({ 'Kind of row': 'welcome' })(form);
      await form.getByLabel('Picture (optional)').setInputFiles(svgFile(HILLS, '0 0 400 200'));
      await expect(button(form, 'Remove: Picture (optional)')).toBeVisible();
    },
  );
  await removeRows(page, [
    'The wall',
    'Promotions',
    'Banners',
    'An ad',
    'Top categories',
    'Tags',
    'All other games',
    'About the site',
  ]);
  await button(page, 'Move Think it through up').click();
  await expect(page.frameLocator('iframe').locator('main h2').nth(1)).toHaveText(
    'Think it through',
  );
  await keepPictures(page, 'console-home');
  await openSection(page, 'Menus');
  for (const [Title, Link] of [
    ['Maths', listingPath('maths-games')],
    ['Words', listingPath('word-games')],
    ['Chess club', listingPath('chess-club')],
    ['Play a classmate', '/play-together'],
    ['Club rules', '/club-rules'],
  ] as const) {
    await addThrough(page, 'Add to the main menu', { Title, Link });
  }
  await button(page, 'Leave the categories out').click();
  await expect(button(page, 'List the categories after these')).toBeVisible();
  await removeRows(page, ['Careers', 'Blogs', 'More Games', 'Apps and Purchases']);
  await keepPictures(page, 'console-menus');
  await openSection(page, 'History');
  await keepPictures(page, 'console-history');

  const restored = await newSite();
  await moveTo(page, restored);
  expect(await homeOf(restored)).toEqual(await homeOf(site));
  const pupil = await newDevice({ baseURL: restored.url });
  await pupil.goto('/');
  await expectSound(pupil, 'the school’s home');
  await keepPictures(pupil, 'site-school-home');
  await pupil.getByRole('link', { name: 'Chess club' }).click();
  await pupil.getByRole('link', { name: 'Chess', exact: true }).first().click();
  await expect(button(pupil, 'Report a problem')).toBeVisible();
  await expect(button(pupil, 'Embed this game')).toBeHidden();
  await keepPictures(pupil, 'site-school-game');
  await pupil.getByRole('link', { name: 'Play with friends' }).click();
  await expect(pupil.getByText('Invite a friend')).toBeVisible();
  await expect(pupil.getByText('Quick match')).toBeHidden();
  await pupil.goto(listingPath('Casino-games'));
  await expect(pupil.getByText('Nothing on this shelf yet')).toBeVisible();
  await pupil.goto('/privacypolicy');
  await expect(pupil.getByText('Maple Primary School keeps as little')).toBeVisible();
});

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
