import { notFound } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import { shownSettings } from '../pages/menus';
import { appGames } from './app-games';
import { homeData } from '../pages/home-data';
import { deadLinks } from '../pages/links';
import { findArticles } from '../articles/articles';
import { linksIn, MOST_LINKS } from '../articles/markdown';

export const publishingHandlers = {
  'site/get_settings': (_request, context) => shownSettings(context),
  'games/get_dashboard_details': (_request, context) => homeData(context, context.player),

  'games/get_app_games': async (_request, context) => ({ games: await appGames(context) }),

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
