import sharp from 'sharp';
import { expect, test } from 'vitest';
import { openPage } from '../../../testing/pages';
import { freePort } from '../../../testing/ports';
import { freshSite, sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';

const site = await sharedSite();
const admin = await addStaff(site);

const red = sharp({ create: { width: 40, height: 20, channels: 3, background: '#f00' } });
const RED_SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"><script>alert(1)</script><rect width="4" height="2" fill="red"/></svg>';

function redBmp(height: number): Buffer {
  const header = Buffer.alloc(54);
  header.write('BM');
  for (const [at, value] of [
    [2, 78],
    [10, 54],
    [14, 40],
    [18, 4],
    [22, height],
    [26, 1 + (24 << 16)],
  ] as const)
    header.writeInt32LE(value, at);
  return Buffer.concat([header, Buffer.alloc(24, Buffer.from([0, 0, 255]))]);
}

function icoOf(png: Buffer): Buffer {
  const header = Buffer.from([
    0, 0, 1, 0, 1, 0, 40, 20, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0,
  ]);
  header.writeUInt32LE(png.length, 14);
  return Buffer.concat([header, png]);
}

async function pictureAt(path: string) {
  const picture = sharp(await (await fetch(site.url + path)).arrayBuffer());
  const { data, info } = await picture.removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const colorAt = (pixel: number) =>
    [...data.subarray(3 * pixel, 3 * pixel + 3)].map((value) => Math.round(value / 255));
  const { width, height } = info;
  return {
    width,
    height,
    corner: colorAt(0),
    middle: colorAt(Math.floor(height / 2) * width + width / 2),
  };
}

const FILES = {
  ...Object.fromEntries(
    (['png', 'jpeg', 'webp', 'gif', 'avif', 'tiff'] as const).map((format) => [
      format,
      () => red.clone().toFormat(format).toBuffer(),
    ]),
  ),
  'jpeg for print': () => red.clone().toColourspace('cmyk').jpeg().toBuffer(),
  svg: async () => RED_SVG,
  bmp: async () => redBmp(2),
  'bmp from the top': async () => redBmp(-2),
  ico: async () => icoOf(await red.clone().png().toBuffer()),
};

test.each(Object.entries(FILES))('a logo or a cover may be a %s', async (_format, fileOf) => {
  const { body } = await admin.upload('admin/upload_brand_picture', await fileOf());
  const { width, height, middle } = await pictureAt(`/brand/${body!.picture}.png`);
  expect([width / height, middle]).toEqual([2, [1, 0, 0]]);
  expect((await admin.upload('admin/upload_picture', await fileOf())).code).toBe(200);
});

test.each([
  ['%PDF-1.7 and so on', 'a PDF document, and not a whole PNG'],
  [redBmp(100_000), 'not a whole PNG'],
  [Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 'HEIC photo. Export it as a JPEG'],
])('what is no usable picture is refused by its kind', async (file, words) => {
  expect((await admin.upload('admin/upload_brand_picture', file)).message).toContain(words);
});

test('an appearance reaches the first paint, the app, mail and the share picture, but not the console', async () => {
  expect((await openPage(site, '/')).html).not.toContain('id="theme"');
  const logo = (await admin.upload('admin/upload_brand_picture', RED_SVG)).body!.picture;
  await admin.call('admin/edit_design', {
    name: 'Maple',
    language: 'es',
    logo,
    header_color: '00F',
    font: 'bitter',
    scheme: 'device',
    tile_shape: 'square',
    home_rows: [{ kind: 'games', title: 'All', source: 'all-games' }],
  });

  const { html } = await openPage(site, '/');
  for (const part of [
    '<html lang="es" dir="ltr"',
    '--bar:#0000ff',
    'prefers-color-scheme:dark',
    '/fonts/bitter-latin.woff2',
    '--radius-tile:3px',
    '--logo-ratio:2.000',
    `src="/brand/${logo}-small.webp"`,
    'name="theme-color" content="#0000ff"',
  ]) {
    expect(html).toContain(part);
  }
  expect(html).not.toContain('favicon.svg');
  expect((await openPage(site, '/admin/games')).html).not.toContain('id="theme"');

  const manifest = JSON.parse((await openPage(site, '/manifest.webmanifest')).html);
  expect(manifest).toMatchObject({ name: 'Maple', lang: 'es', theme_color: '#0000ff' });
  expect(await pictureAt(manifest.icons[1].src)).toEqual({
    width: 512,
    height: 512,
    corner: [0, 0, 1],
    middle: [1, 0, 0],
  });
  const [, shared] = /og:image" content="http:\/\/localhost:3000(.+?)"/.exec(html)!;
  expect(await pictureAt(shared!)).toMatchObject({ width: 1200, height: 630, middle: [1, 0, 0] });

  await admin.call('admin/send_test_mail');
  const [mail] = await site.mailTo(admin.email);
  expect(mail!.raw).toContain('From: Maple <');
  expect(mail!.html).toContain(`http://localhost:3000/brand/${logo}.png`);
  expect(mail!.html).toContain('background:#0000ff');
});

test('her text stays text, and a colour is only ever a colour', async () => {
  const words = '</title><script>"$&</script>';
  await admin.call('admin/edit_design', {
    name: words,
    tagline: words,
    main_menu: [{ title: words, link: '/about?"><script>' }],
    home_rows: [
      { kind: 'welcome', title: words, text: words, button: words, link: '/about?"><script>' },
      { kind: 'games', title: words, source: 'all-games' },
    ],
    head_tags: [
      {
        path: '/',
        title: words,
        description: words,
        meta: `<meta name='"><script>' content='${words}' onload="x()">`,
      },
    ],
  });
  expect((await openPage(site, '/')).html).not.toMatch(/<script>|<meta [^>]*onload/);
  await admin.call('admin/send_test_mail');
  expect((await site.mailTo(admin.email)).at(-1)!.html).not.toContain('<script>');

  for (const fields of [
    { header_color: 'red;}</style><script>' },
    { font: 'x;}' },
    { language: '"><script>' },
    { name: 'Two\nlines' },
    { logo: '../../secret' },
    { company_url: 'javascript:alert(1)' },
    { main_menu: [{ title: 'Go', link: 'javascript:alert(1)' }] },
  ]) {
    expect((await admin.send('admin/edit_design', fields)).code, JSON.stringify(fields)).toBe(400);
  }
});

test('a colour that could not be read is adjusted, and the preview says so', async () => {
  const { adjusted, css } = await admin.call('admin/preview_appearance', {
    link_color: '#ffff00',
    scheme: 'light',
  });
  expect(adjusted.map(({ field }) => field)).toEqual(['link_color']);
  expect(css).toContain(`--link:${adjusted[0]!.shown}`);
});

test('a replica hears of a change, and where the environment sets a field, that wins', async () => {
  const first = await freshSite();
  const second = await first.twin({
    settings: { SITE_NAME: 'From the environment', LOGO_URL: 'https://cdn.example/logo.png' },
  });
  await (
    await addStaff(first)
  ).call('admin/edit_design', { name: 'From the console', tagline: 'Heard' });
  await expect
    .poll(() => second.visitor.call('site/get_settings'), { timeout: 30_000 })
    .toMatchObject({
      name: 'From the environment',
      tagline: 'Heard',
      logo_url: 'https://cdn.example/logo.png',
    });
  const { message } = await (await addStaff(second)).send('admin/edit_design', { name: 'Other' });
  expect(message).toContain('SITE_NAME is set in the environment');
});

test('the mail test gives the server’s own reason, and the checklist follows what is done', async () => {
  const other = await freshSite({ settings: { SMTP_URL: `smtp://127.0.0.1:${await freePort()}` } });
  const owner = await addStaff(other);
  expect((await owner.send('admin/send_test_mail')).message).toContain('ECONNREFUSED');
  const done = async () =>
    (await owner.call('admin/get_checklist')).checks
      .filter((check) => check.done)
      .map(({ title }) => title);
  expect(await done()).toEqual(['A mail server']);
  await owner.call('admin/edit_design', { name: 'Maple' });
  await owner.call('admin/save_article', {
    slug: 'privacypolicy',
    title: 'Privacy',
    summary: 'Ours',
    markdown: 'Little is kept.',
  });
  expect(await done()).toEqual([
    'A name of its own',
    'A privacy policy that you have checked',
    'A mail server',
  ]);
});
