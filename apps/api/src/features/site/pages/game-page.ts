import { coverPath, type GameDetails, gamePath, gameTitle } from '@playloft/contracts';
import type { Game } from '../../../platform/database/client';
import { translateAnswer } from '../../../platform/words/answers';
import type { Services } from '../../../services';
import { gameDetails } from '../../games/catalogue/details';
import type { Page } from './page';

function asVideoGame(game: GameDetails, { config, design, words }: Services): object {
  const { PUBLIC_URL } = config;
  const ratingCount = game.likes + game.dislikes;
  const rating = {
    '@type': 'AggregateRating',
    ratingValue: Math.round((100 * game.likes) / ratingCount),
    worstRating: 0,
    bestRating: 100,
    ratingCount,
  };
  return {
    '@context': 'https://schema.org',
    '@type': 'VideoGame',
    name: game.name,
    description: game.description,
    url: PUBLIC_URL + words.prefix + gamePath(game.slug),
    image: new URL(coverPath(game.image, 'social'), PUBLIC_URL).href,
    genre: game.category,
    keywords: game.tags.map(({ title }) => title).join(', ') || undefined,
    gamePlatform: 'Web browser',
    applicationCategory: 'GameApplication',
    operatingSystem: 'Any',
    isAccessibleForFree: true,
    publisher: { '@type': 'Organization', name: design.current().name },
    aggregateRating: ratingCount > 0 ? rating : undefined,
  };
}

/** Every page that shows a game has its regular page as the canonical one. */
export async function gamePage(services: Services, game: Game): Promise<Page> {
  const details = await gameDetails(services, game);
  return {
    title: gameTitle(game.name, services.design.current().name),
    description: details.description,
    path: gamePath(game.slug),
    image: coverPath(game.image, 'social'),
    structuredData: asVideoGame(
      translateAnswer(services.words, 'games/get_game_details', details),
      services,
    ),
    firstData: { game: details },
    gameSlug: game.source === 'built_in' ? game.slug : undefined,
  };
}
