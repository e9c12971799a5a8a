import { FIRST_DATA_ID, gamePath, listingPath, STANDING_PAGES, tagPath } from '@playloft/contracts';
import { describe, expect, test } from 'vitest';
import { clientOf } from '../../../testing/client';
import { openPage } from '../../../testing/pages';
import { freshSite, sharedSite, type TestSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';

const site = await sharedSite();
const HOME = 'http://localhost:3000';

const inLanguage = (language: string, { url }: TestSite = site) => clientOf(url, {}, language);
const firstDataIn = (html: string) =>
  JSON.parse(new RegExp(`id="${FIRST_DATA_ID}">(.*?)</script>`).exec(html)![1]!);
const sitemapOf = async (from: TestSite) => (await openPage(from, '/sitemap.xml')).html;

describe('a page under a prefix', () => {
  test.each([
    ['es', 'ltr', 'Juegos de mesa'],
    ['pt', 'ltr', 'Jogos de tabuleiro'],
    ['hi', 'ltr', 'बोर्ड गेम'],
    ['ar', 'rtl', 'ألعاب لوحية'],
  ])('in %s has its direction, head, sketch and first data', async (tag, direction, title) => {
    const path = listingPath('board-games');
    const { html } = await openPage(site, `/${tag}${path}`);
    expect(html).toContain(`<html lang="${tag}" dir="${direction}"`);
    expect(html).toContain(`<title>${title} | `);
    expect(html).toContain(`<link rel="canonical" href="${HOME}/${tag}${path}">`);
    expect(html).toContain(`hreflang="ar" href="${HOME}/ar${path}"`);
    expect(html).toContain(`hreflang="x-default" href="${HOME}${path}"`);
    expect(html).toContain(`<strong>${title}</strong>`);
    expect(html).toContain(`<a href="/${tag}${gamePath('chess')}"`);
    expect(firstDataIn(html).site).toEqual(await inLanguage(tag).call('site/get_settings'));
    expect(await sitemapOf(site)).toContain(`<loc>${HOME}/${tag}${path}</loc>`);
  });

  test('is home with or without its slash, and names a tag in its language', async () => {
    for (const path of ['/es', '/es/'])
      expect((await openPage(site, path)).html).toContain(
        '<title>Juegos gratis en línea en Playloft',
      );
    await site.db.game.updateMany({ data: { tags: ['2 player'] } });
    const { html } = await openPage(site, `/pt${tagPath('2-player')}`);
    expect(html).toContain('<title>Jogos de 2 jogadores | Playloft');
    expect(html).toContain('content="Jogos de 2 jogadores para jogar grátis no navegador, como ');
  });

  test.each(['/fr/', '/fr/about', '/es/pt/about', '/ES/about', '/es/nothing-here'])(
    '%s is the 404 page',
    async (path) => {
      const { status, html } = await openPage(site, path);
      expect([status, html.includes('<html')]).toEqual([404, true]);
    },
  );

  test.each([
    ['/es/chess?a=1', `/es${gamePath('chess')}?a=1`],
    ['/en/about', '/about'],
    ['/en//example.com', '/example.com'],
    ['/es/admin/games', '/admin/games'],
  ])('%s leads to %s', async (from, to) => {
    expect((await openPage(site, from)).headers.get('location')).toBe(to);
  });

  test('is never where a browser’s language leads', async () => {
    const page = await fetch(site.url, {
      headers: { 'accept-language': 'es' },
      redirect: 'manual',
    });
    expect([page.status, await page.text()]).toEqual([
      200,
      expect.stringContaining('<html lang="en">'),
    ]);
  });

  test('of the blog has one address for search engines', async () => {
    const { html } = await openPage(site, '/es/blog/bike-car-racing');
    expect(html).toContain(`<link rel="canonical" href="${HOME}/blog/bike-car-racing">`);
    expect(html).not.toContain('hreflang');
    expect(await sitemapOf(site)).not.toContain('/es/blog/');
  });

  test.each(['es', 'pt', 'hi', 'ar'])(
    'has no English line in the legal pages in %s',
    async (tag) => {
      for (const slug of STANDING_PAGES) {
        const english = await site.visitor.call('content/get_article', { slug });
        const { title, markdown } = await inLanguage(tag).call('content/get_article', { slug });
        expect(title).not.toBe(english.title);
        expect(
          english.markdown.split('\n').filter((line) => line && markdown.includes(line)),
        ).toEqual([]);
        expect(markdown).not.toMatch(/the operator|[{}]/);
      }
    },
  );
});

describe('the operator', () => {
  test('chooses the languages and the default', async () => {
    const own = await freshSite();
    const admin = await addStaff(own);
    await admin.call('admin/edit_design', { language: 'pt-BR', hidden_languages: ['hi', 'ar'] });

    const { languages } = await own.visitor.call('site/get_settings');
    expect(languages.map(({ tag, prefix }) => [tag, prefix])).toEqual([
      ['pt-BR', ''],
      ['en', '/en'],
      ['es', '/es'],
    ]);
    expect((await openPage(own, '/contact')).html).toContain('<title>Fale conosco');
    expect((await openPage(own, '/en/contact')).html).toContain('<title>Contact Us');
    expect((await openPage(own, '/admin')).html).toContain('<html lang="en">');
    expect((await openPage(own, '/pt/contact')).headers.get('location')).toBe('/contact');
    expect((await openPage(own, '/hi/contact')).status).toBe(404);
    expect(await sitemapOf(own)).not.toContain('/hi/');
  });

  test('translates her own categories and games, which are then found, and can undo it', async () => {
    const own = await freshSite();
    const [admin, spanish] = [await addStaff(own), inLanguage('es', own)];
    const { id } = await own.db.game.update({
      where: { slug: 'chess' },
      data: { name: 'Night Knights', description: 'Ride at dusk.' },
    });
    await admin.call('admin/edit_design', {
      own_listings: [{ kind: 'collection', slug: 'rainy', title: 'Rainy Day', game_ids: [id] }],
    });
    const { texts } = await admin.call('admin/list_own_texts', { language: 'es' });
    const sources = texts.map(({ source }) => source);
    expect(sources).toEqual(
      expect.arrayContaining(['Rainy Day', 'Night Knights', 'Ride at dusk.']),
    );
    expect(sources).not.toContain('Privacy Policy');

    const translate = (source: string, text: string, language = 'es') =>
      admin.send('admin/translate_text', { language, source, text });
    await translate('Rainy Day', 'Día de <lluvia>');
    const { body } = await translate('Night Knights', 'Jinetes nocturnos');
    expect((await openPage(own, `/es${listingPath('rainy')}`)).html).toContain(
      '<title>Día de &lt;lluvia&gt; | Playloft',
    );
    expect(await spanish.call('games/get_game_details', { navigate: 'chess' })).toMatchObject({
      name: 'Jinetes nocturnos',
      description: 'Ride at dusk.',
    });
    expect((await spanish.call('games/list_games', { query: 'jinete' })).games[0]?.slug).toBe(
      'chess',
    );
    expect((await translate('Rainy Day', 'Pluie', 'fr')).message).toBe(
      'This site does not offer the language "fr"',
    );

    await admin.call('admin/undo_change', { id: body!.change_id! });
    expect((await spanish.call('games/get_game_details', { navigate: 'chess' })).name).toBe(
      'Night Knights',
    );
  });

  test('who rewrites a legal paragraph is never given the old one’s translation', async () => {
    const own = await freshSite();
    const where = { slug: 'termsofservice' };
    const { markdown } = await own.db.article.findUniqueOrThrow({ where });
    await own.db.article.update({
      where,
      data: { markdown: markdown.replace('Entering is free.', 'Entering costs 1 euro.') },
    });
    const shown = await inLanguage('es', own).call('content/get_article', where);
    expect(shown.markdown).toContain('## Eventos\n\nEntering costs 1 euro.');
  });
});
