import { notFound } from '../../platform/failure';
import type { Handlers } from '../../platform/http/handler';
import { deadLinks } from '../pages/links';
import { findArticles } from './articles';
import { linksIn, MOST_LINKS } from './markdown';

export const contentHandlers = {
  async 'content/list_articles'(_request, context) {
    const articles = await findArticles(context, { kind: 'blog' });
    return { articles: articles.map(({ card }) => card) };
  },

  async 'content/get_article'({ slug }, context) {
    const [article] = await findArticles(context, { slug });
    if (!article) throw notFound(`There is no article "${slug}"`);
    const { card, markdown } = article;
    const dead_links = await deadLinks(context, linksIn(markdown).slice(0, MOST_LINKS));
    return { ...card, markdown, dead_links };
  },
} satisfies Partial<Handlers>;
