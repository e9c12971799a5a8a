/** What a chat app shows for an invitation. Fetching one takes no seat. */
import {
  challengePath,
  coverPath,
  lobbyPath,
  matchPath,
  pageTitle,
  racePath,
} from '@playloft/contracts';
import * as z from 'zod';
import { t } from '../../../messages';
import type { Services } from '../../../services';
import { type Card, findGame } from '../../games/catalogue/games';
import { challengerOf, findLink } from '../../together/challenges/links';
import { previewPath } from '../../together/challenges/preview';
import { findMatch } from '../../together/matches/store';
import { nameOf } from '../../together/rooms/people';
import type { Page } from './page';

type RoomPage = (services: Services, segment: string) => Promise<Page | undefined>;

const isId = (segment: string): boolean => z.uuid().safeParse(segment).success;

/** With no description, it stays out of search engines. */
function pageAbout({ design }: Services, game: Card, title: string, path: string): Page {
  return {
    title: pageTitle(title, design.current().name),
    path,
    image: coverPath(game.image, 'social'),
  };
}

export const lobbyPage: RoomPage = async (services, slug) => {
  const game = await findGame(services.db, slug);
  if (game?.source !== 'built_in') return undefined;
  return pageAbout(
    services,
    game,
    t('Play {game} with friends', { game: game.name }),
    lobbyPath(game.slug),
  );
};

export const matchPage: RoomPage = async (services, id) => {
  const match = isId(id) ? await findMatch(services.db, id.toLowerCase()) : undefined;
  if (!match) return undefined;
  const { game, status } = match;
  const title =
    status === 'open'
      ? t('Come and play {game}!', { game: game.name })
      : t('A match of {game}', { game: game.name });
  return pageAbout(services, game, title, matchPath(match.id));
};

export const racePage: RoomPage = async (services, id) => {
  const race =
    isId(id) && (await services.db.race.findUnique({ where: { id }, include: { game: true } }));
  if (!race) return undefined;
  return pageAbout(
    services,
    race.game,
    t('Come and race at {game}!', { game: race.game.name }),
    racePath(race.id),
  );
};

export const challengePage: RoomPage = async (services, id) => {
  const link = isId(id) && (await findLink(services.db, id));
  if (!link) return undefined;
  const challenger = challengerOf(link);
  const title = t('Can you beat {name}’s {score} in {game}?', {
    name: nameOf(challenger),
    score: challenger.score,
    game: link.game.name,
  });
  return {
    ...pageAbout(services, link.game, title, challengePath(link.id)),
    image: previewPath(link.id),
  };
};
