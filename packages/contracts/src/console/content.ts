import * as z from 'zod';
import type { CallTable } from '../call';
import { blankOr, instant, nothing, requiredText, rowId } from '../fields';
import { byId, httpsUrl, idUnlessNew, link, slug, time, undoable, was } from './fields';

const banner = z.object({ id: z.int(), src: z.string(), alt: z.string(), link: z.string() });

const kind = z.enum(['blog', 'page']);

const article = z.object({
  slug: z.string(),
  kind: kind.describe('A page lies at the root: About, a legal page or one of the site’s own.'),
  title: z.string(),
  summary: z.string(),
  markdown: z.string().describe('With `{{site}}` and the like not filled in.'),
  game_slug: z.string().nullable(),
  published_at: instant,
});

const opening = z.object({
  id: z.int(),
  name: z.string(),
  role: z.string().nullable().describe('The `?role=` label of its campaign.'),
  description: z.string(),
  open: z.boolean(),
});

const appGame = z.object({
  id: z.int(),
  name: z.string(),
  slug: z.string().describe('The game whose cover and page stand in for `image` and `web`.'),
  image: z.string().nullable(),
  web: z.string().nullable(),
  googlelink: z.string().nullable(),
  applink: z.string().nullable(),
});

export type ManagedBanner = z.output<typeof banner>;
export type ManagedArticle = z.output<typeof article>;
export type ManagedOpening = z.output<typeof opening>;
export type ManagedAppGame = z.output<typeof appGame>;

export const managedContentCalls = {
  'admin/list_banners': {
    summary: 'The home page’s banners, in order',
    access: 'admin',
    request: nothing,
    response: z.object({
      banners: z.array(banner),
      dead_links: z.array(z.string()).describe('A banner with one of these links is not shown.'),
    }),
  },
  'admin/save_banner': {
    summary: 'Add a banner at the end, or change one',
    once: true,
    access: 'admin',
    request: z.object({
      id: idUnlessNew,
      was,
      src: link('The picture'),
      alt: requiredText('The description', 200),
      link: link('The link'),
    }),
    response: banner.extend(undoable.shape),
  },
  'admin/order_banners': {
    summary: 'Put these banners first, in this order',
    access: 'admin',
    request: z.object({ ids: z.array(rowId).max(100) }),
    response: undoable,
  },
  'admin/delete_banner': {
    summary: 'Delete a banner',
    access: 'admin',
    request: byId,
    response: undoable,
  },
  'admin/list_articles': {
    summary: 'The blog and the pages, scheduled articles included',
    access: 'admin',
    request: nothing,
    response: z.object({ articles: z.array(article) }),
  },
  'admin/save_article': {
    summary: 'Change the article or page with this slug, or with `is_new` add one',
    once: true,
    access: 'admin',
    maxBytes: 1024 * 1024,
    request: z.object({
      slug,
      was,
      is_new: z.boolean().default(false),
      kind: kind.default('blog').describe('Of a new one.'),
      title: requiredText('Title', 200),
      summary: requiredText('Summary', 500),
      markdown: requiredText('Text', 100_000),
      game_slug: blankOr(slug).describe('The game whose cover illustrates it.'),
      published_at: time.optional().describe('A blog article is hidden until then.'),
    }),
    response: article.extend(undoable.shape),
  },
  'admin/delete_article': {
    summary: 'Delete a blog article, or a page of the site’s own',
    access: 'admin',
    request: z.object({ slug }),
    response: undoable,
  },
  'admin/list_openings': {
    summary: 'The job openings, closed ones included',
    access: 'admin',
    request: nothing,
    response: z.object({ openings: z.array(opening) }),
  },
  'admin/save_opening': {
    summary: 'Add or change a job opening',
    once: true,
    access: 'admin',
    request: z.object({
      id: idUnlessNew,
      was,
      name: requiredText('Name', 100),
      role: blankOr(requiredText('Role', 200)),
      description: requiredText('Description', 5000),
      open: z.boolean().default(true),
    }),
    response: opening.extend(undoable.shape),
  },
  'admin/delete_opening': {
    summary: 'Delete a job opening',
    access: 'admin',
    request: byId,
    response: undoable,
  },
  'admin/list_app_games': {
    summary: 'The games of /moregames',
    access: 'admin',
    request: nothing,
    response: z.object({ games: z.array(appGame) }),
  },
  'admin/save_app_game': {
    summary: 'Add or change a game of /moregames',
    once: true,
    access: 'admin',
    request: z.object({
      id: idUnlessNew,
      was,
      name: requiredText('Name', 100),
      slug: blankOr(slug),
      image: blankOr(link('The picture')),
      web: blankOr(link('The web link')),
      googlelink: blankOr(httpsUrl('The Google Play link')),
      applink: blankOr(httpsUrl('The App Store link')),
    }),
    response: appGame.extend(undoable.shape),
  },
  'admin/delete_app_game': {
    summary: 'Delete a game of /moregames',
    access: 'admin',
    request: byId,
    response: undoable,
  },
} as const satisfies CallTable;
