import * as z from 'zod';
import type { CallTable } from '../call';
import { game } from '../catalogue/calls';
import { instant, nothing, requiredText } from '../fields';
import { worded } from '../worded';

const articleCard = z.object({
  slug: z.string(),
  title: worded(),
  summary: worded(),
  published_at: instant,
  game: game.nullable().describe('The game whose cover illustrates it.'),
});

const article = articleCard.extend({
  markdown: worded(),
  dead_links: z
    .array(z.string())
    .describe('Its links that lead to no page just now. The site shows them as text.'),
});

export type ArticleCard = z.output<typeof articleCard>;
export type Article = z.output<typeof article>;

export const contentCalls = {
  'content/list_articles': {
    summary: 'The blog’s articles, newest first',
    access: 'read',
    request: nothing,
    response: z.object({ articles: z.array(articleCard) }),
  },
  'content/get_article': {
    summary: 'A blog article, or a page such as about, termsofservice or privacypolicy',
    access: 'read',
    request: z.object({ slug: requiredText('slug', 200) }),
    response: article,
  },
} as const satisfies CallTable;
