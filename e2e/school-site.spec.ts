import { listingPath } from '@playloft/contracts';
import type { Page } from '@playwright/test';
import { button, fill } from './support/accounts';
import { expectSound } from './support/audit';
import { addThrough, confirm, openSection, svgFile } from './support/console';
import { expect } from './support/fixtures';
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

test.slow();

const LEAF =
  '<path d="M32 3l7 13 8-3-3 16 14-6-4 11 7 4-19 10 1 6-9-2v10h-4V52l-9 2 1-6L3 38l7-4-4-11 14 6-3-16 8 3z" fill="#c2410c"/>';
const HILLS = `<rect width="400" height="200" fill="#cfeefd"/><circle cx="325" cy="50" r="28" fill="#fbbf24"/>
  <path d="M0 150q110-70 230-10t170-20v80H0z" fill="#86c56b"/><path d="M0 185q200-55 400 0v15H0z" fill="#4d9a4a"/>
  <path d="M95 165v-62h120v62z" fill="#fff7e8"/><path d="M82 106l73-44 73 44z" fill="#c2410c"/><circle cx="155" cy="90" r="9" fill="#fff"/>
  <path d="M143 165v-34h24v34zM108 118h22v22h-22zM180 118h22v22h-22z" fill="#14532d"/>`;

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
