import { notFound } from '../../platform/failure';
import type { Handlers } from '../../platform/http/handler';
import { findArticles } from './articles';

export const contentHandlers = {
  async 'content/list_articles'(_request, context) {
    const articles = await findArticles(context, { kind: 'blog' });
    return { articles: articles.map(({ card }) => card) };
  },

  async 'content/get_article'({ slug }, context) {
    const [article] = await findArticles(context, { slug });
    if (!article) throw notFound(`There is no article "${slug}"`);
    return { ...article.card, markdown: article.markdown };
  },
} satisfies Partial<Handlers>;
