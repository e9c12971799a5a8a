import { gamePath, listingPath } from '@playloft/contracts';
import { expect, test } from 'vitest';
import { openPage } from '../../../testing/pages';
import { sharedSite } from '../../../testing/site';
import { addStaff } from '../../../testing/staff';

const site = await sharedSite();
const admin = await addStaff(site);
const [one, two, three] = (await admin.call('admin/list_games')).games;

const refusalOf = async (fields: object) => (await admin.send('admin/edit_design', fields)).message;
const slugsIn = async (listing: string) =>
  (await site.visitor.call('games/list_games', { listing })).games.map(({ slug }) => slug);
const page = (slug: string) => ({
  slug,
  kind: 'page' as const,
  is_new: true,
  title: `Our ${slug}`,
  summary: 'Ours',
  markdown: 'Be kind.',
});

test('her own categories and collections have pages, and fill home’s rows in her order', async () => {
  await admin.call('admin/edit_design', {
    own_listings: [
      { kind: 'category', slug: 'year-4', title: 'Hedgehogs', description: 'For our class' },
      { kind: 'collection', slug: 'best', title: 'The best', game_ids: [three!.id, one!.id] },
    ],
  });
  await admin.call('admin/edit_game', {
    id: two!.id,
    categories: ['Puzzle', 'year-4'],
    tags: ['Rainy day'],
  });
  expect([await slugsIn('year-4'), await slugsIn('Best')]).toEqual([
    [two!.slug],
    [three!.slug, one!.slug],
  ]);
  expect(await site.visitor.call('games/get_game_details', { navigate: two!.slug })).toMatchObject({
    category: ['Puzzle'],
    own_categories: ['year-4'],
  });
  expect((await site.visitor.call('games/list_games', { query: 'hedgehogs' })).games[0]!.slug).toBe(
    two!.slug,
  );
  expect((await openPage(site, listingPath('year-4'))).html).toContain(
    'name="description" content="For our class"',
  );
  expect((await openPage(site, '/sitemap.xml')).html).toContain(listingPath('best'));

  await admin.call('admin/edit_design', {
    home_rows: [
      { kind: 'games', title: 'Best', source: 'best' },
      { kind: 'banners' },
      { kind: 'games', title: 'Wet', source: 'tag/rainy-day' },
    ],
  });
  const rows = async () => (await site.visitor.call('games/get_dashboard_details')).rows;
  expect(await rows()).toMatchObject([
    { games: [{ slug: three!.slug }, { slug: one!.slug }] },
    { kind: 'banners' },
    { games: [{ slug: two!.slug }] },
  ]);

  const { change_id } = await admin.call('admin/edit_design', { own_listings: [] });
  expect((await openPage(site, listingPath('best'))).status).toBe(404);
  expect(await rows()).toHaveLength(2);
  await admin.call('admin/undo_change', { id: change_id! });
  expect(await slugsIn('year-4')).toEqual([two!.slug]);
});

test('what names nothing is refused', async () => {
  expect(
    await refusalOf({ home_rows: [{ kind: 'games', title: 'A', source: 'nothing' }] }),
  ).toContain('no listing "nothing"');
  expect(await refusalOf({ home_rows: [{ kind: 'wall' }, { kind: 'wall' }] })).toContain(
    'only once',
  );
  expect(await refusalOf({ main_menu: [{ title: 'A', link: '/nowhere' }] })).toContain(
    '/nowhere leads to no page',
  );
  expect(
    (await admin.send('admin/edit_game', { id: one!.id, categories: ['nothing'] })).message,
  ).toContain('no category "nothing"');
});

test('her own page lies at the root, leaves the menus when it is deleted, and comes back', async () => {
  await admin.call('admin/save_article', page('rules'));
  await admin.call('admin/edit_design', {
    footer_menu: [{ column: 'School', title: 'Rules', link: '/rules' }],
  });
  const footer = async () => (await site.visitor.call('site/get_settings')).footer_menu;
  expect((await openPage(site, '/rules')).html).toContain('<title>Our rules | ');
  expect((await openPage(site, '/sitemap.xml')).html).toContain('/rules<');
  expect(await footer()).toEqual([
    { title: 'School', links: [{ title: 'Rules', link: '/rules', new_tab: false }] },
  ]);

  const { change_id } = await admin.call('admin/delete_article', { slug: 'rules' });
  expect([(await openPage(site, '/rules')).status, await footer()]).toEqual([404, []]);
  await admin.call('admin/undo_change', { id: change_id! });
  expect((await site.visitor.call('content/get_article', { slug: 'rules' })).markdown).toBe(
    'Be kind.',
  );
});

test('a clashing address is refused by the name of what has it', async () => {
  await admin.call('admin/save_article', page('club'));
  await admin.call('admin/edit_design', { redirects: [{ from: '/moved', to: '/club' }] });
  const listing = (slug: string) => ({ own_listings: [{ kind: 'category', slug, title: 'Mine' }] });
  const pageRefusal = async (slug: string) =>
    (await admin.send('admin/save_article', page(slug))).message;
  expect(await pageRefusal(one!.slug)).toContain(`taken by the game ${one!.name}`);
  expect(await pageRefusal('contact')).toContain('built-in pages');
  expect(await pageRefusal('best')).toContain('the collection "The best"');
  expect(await pageRefusal('moved')).toContain('a redirect to /club');
  expect(await refusalOf(listing('club'))).toContain('the page "Our club"');
  expect(await refusalOf(listing('puzzle-games'))).toContain('built-in pages');
  expect(await refusalOf({ redirects: [{ from: '/Club/', to: '/' }] })).toContain(
    'the page "Our club',
  );
  expect(await refusalOf({ redirects: [{ from: '/robots.txt', to: '/' }] })).toContain(
    'the site itself needs',
  );
  const { id } = await admin.call('admin/embed_game', {
    name: 'Club',
    embed_url: 'https://games.example/a',
  });
  expect((await admin.send('admin/edit_game', { id, slug: 'club' })).message).toContain(
    'the page "Our club"',
  );
});

test('redirects answer however the old address is written, and a loop is spelt out', async () => {
  await admin.call('admin/edit_design', {
    redirects: [
      { from: '/juegos/ajedrez-niños.html', to: gamePath(one!.slug) },
      { from: '/shop', to: 'https://shop.example/é?from=games' },
    ],
  });
  const whereTo = async (path: string) => (await openPage(site, path)).headers.get('location');
  expect(await whereTo('/Juegos/ajedrez-ni%C3%B1os.html?id=7')).toBe(`${gamePath(one!.slug)}?id=7`);
  expect(await whereTo('/shop/')).toBe('https://shop.example/%C3%A9?from=games');

  const loop = [
    { from: '/a', to: '/b?x=1' },
    { from: '/b', to: '/C/' },
    { from: '/c', to: '/a' },
  ];
  expect(await refusalOf({ redirects: loop })).toBe(
    'These redirects make a loop: /a → /b → /c → /a',
  );
  expect(await refusalOf({ redirects: [{ from: '/a', to: '/a' }] })).toContain('loop');
  expect(await refusalOf({ redirects: [{ from: '/a', to: '/b' }] })).toContain(
    '/b leads to no page',
  );
});

test('any page takes head tags, of which only meta tags can be pasted', async () => {
  const path = gamePath(one!.slug);
  await admin.call('admin/edit_design', {
    head_tags: [
      {
        path: '/',
        title: 'Play at Maple',
        meta: '<meta name="site-verification" content="a&amp;b" />',
      },
      { path, description: 'Our favourite', noindex: true },
    ],
  });
  const { html } = await openPage(site, '/');
  expect(html).toContain('<title>Play at Maple</title>');
  expect(html).toContain('<meta name="site-verification" content="a&amp;b">');
  expect((await openPage(site, path)).html).toMatch(
    /"description" content="Our favourite".*"robots" content="noindex"/s,
  );
  expect((await openPage(site, '/sitemap.xml')).html).not.toContain(`${path}<`);
  expect(await refusalOf({ head_tags: [{ path: `/${one!.slug}` }] })).toContain(
    `another address of ${path}`,
  );
  for (const meta of [
    '<script src="https://x.example/a.js"></script>',
    '<meta http-equiv="refresh" content="0;url=/x">',
    'words',
  ]) {
    expect(await refusalOf({ head_tags: [{ path: '/', meta }] })).toContain(
      'cannot go among the other tags',
    );
  }
});

test('a change is undone alone, never over a later one, and can be done again', async () => {
  const edit = async (fields: object) => (await admin.call('admin/edit_design', fields)).change_id!;
  const [first, second] = [await edit({ name: 'First' }), await edit({ name: 'Second' })];
  await edit({ tagline: 'Stays' });
  expect(await refusalOf({ name: 'Stale', was: { name: 'First' } })).toContain('Someone else');
  expect((await admin.send('admin/undo_change', { id: first })).message).toContain(
    'A later change has touched the name',
  );

  const undoing = await admin.call('admin/undo_change', { id: second });
  expect(await site.visitor.call('site/get_settings')).toMatchObject({
    name: 'First',
    tagline: 'Stays',
  });
  await admin.call('admin/undo_change', { id: undoing.change_id! });
  expect((await site.visitor.call('site/get_settings')).name).toBe('Second');
  expect((await admin.call('admin/list_changes')).changes[0]!.summary).toBe('redo edit name');

  await edit({ main_menu: [{ title: 'About', link: '/about' }] });
  expect((await admin.call('admin/list_changes')).changes[0]!.summary).toBe(
    'add "About" to main menu',
  );
});

test('a game’s form and the order of games are undone, whatever players did meanwhile', async () => {
  const undo = (change: { change_id: number | null }) =>
    admin.send('admin/undo_change', { id: change.change_id });
  const game = await admin.call('admin/embed_game', {
    name: 'Outsider',
    embed_url: 'https://games.example/a',
  });
  const edit = await admin.call('admin/edit_game', {
    id: game.id,
    name: 'Insider',
    slug: 'insider',
    width: 640,
    published_at: '2020-01-02T03:04:00.000Z',
  });
  const later = await admin.call('admin/edit_game', { id: game.id, width: 800 });
  await site.db.game.update({ where: { id: game.id }, data: { plays: 7 } });

  expect((await undo(edit)).message).toContain('A later change');
  await undo(later);
  const undoing = await admin.call('admin/undo_change', { id: edit.change_id! });
  expect(await admin.call('admin/get_game', { id: game.id })).toEqual({ ...game, plays: 7 });
  await admin.call('admin/save_article', page('insider'));
  expect((await undo(undoing)).message).toContain('insider');

  const before = await slugsIn('all-games');
  const order = await admin.call('admin/order_games', { ids: [three!.id, two!.id] });
  expect(await slugsIn('all-games')).not.toEqual(before);
  await undo(order);
  expect(await slugsIn('all-games')).toEqual(before);
});

test('a banner that was made, edited and deleted comes back, step by step', async () => {
  const banners = async () => (await admin.call('admin/list_banners')).banners;
  const states = [await banners()];
  const made = await admin.call('admin/save_banner', { src: '/a.webp', alt: 'A', link: '/chess' });
  states.push(await banners());
  const edited = await admin.call('admin/save_banner', { ...made, alt: 'B' });
  states.push(await banners());
  const deleted = await admin.call('admin/delete_banner', { id: made.id });

  for (const { change_id } of [deleted, edited, made]) {
    await admin.call('admin/undo_change', { id: change_id! });
    expect(await banners()).toEqual(states.pop());
  }
});
