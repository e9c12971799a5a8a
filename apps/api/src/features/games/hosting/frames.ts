/** Where an added game runs, and what its frame may do. */
import {
  FRAME_SANDBOX,
  GAME_FILES_ROOT,
  type GameFrame,
  gamePath,
  OWN_ORIGIN_SANDBOX,
  VERSION_PARAM,
} from '@playloft/contracts';
import type { Config } from '../../../platform/config';
import type { Game } from '../../../platform/database/client';
import { originOfGame } from './origins';
import { FOR_THREADS } from './versions';

type Place = Omit<GameFrame, 'size' | 'orientation' | 'works_on_phones' | 'threaded'>;

const PLAIN = { provider: null, opaque_url: null, threads_url: null, same_site: false };

function outsidePlace(config: Config, game: Game, embedUrl: string): Place {
  const url = new URL(embedUrl);
  if (
    game.externalId?.startsWith('GameDistribution:') ||
    /(^|\.)gamedistribution\.com$/.test(url.hostname)
  ) {
    url.searchParams.set('gd_sdk_referrer_url', config.PUBLIC_URL + gamePath(game.slug));
  }
  return { ...PLAIN, url: url.href, sandbox: OWN_ORIGIN_SANDBOX, provider: url.hostname };
}

function uploadPlace({ gamesDomain }: Config, game: Game, uploadPage: string): Place {
  const { id, uploadId, uploadRoot, threaded } = game;
  const page = uploadPage.split('/').map(encodeURIComponent).join('/');
  const opaque_url = `${GAME_FILES_ROOT}/${id}/${uploadId}/${page}`;
  if (!gamesDomain) return { ...PLAIN, url: opaque_url, opaque_url, sandbox: FRAME_SANDBOX };

  // The address outlasts a new version, since engines name their saves after it.
  const path = uploadRoot + page.replace(/(^|\/)index\.html$/, '$1');
  const url = `${originOfGame(gamesDomain, id)}${path}?${VERSION_PARAM}=${uploadId}`;
  return {
    ...PLAIN,
    url,
    opaque_url,
    sandbox: OWN_ORIGIN_SANDBOX,
    same_site: gamesDomain.isSameSite,
    threads_url: threaded ? url + FOR_THREADS : null,
  };
}

/**
 * Files and feeds give a size even to games that follow their window. An upload is measured as it
 * runs, and a game that works on phones follows its window, unless the operator says otherwise.
 */
function fixedSizeOf({ width, height, edited, embedUrl, worksOnPhones }: Game): GameFrame['size'] {
  const isEdited = edited.includes('width') || edited.includes('height');
  const isFixed = isEdited || (embedUrl && !worksOnPhones);
  return isFixed && width && height ? { width, height } : null;
}

/** Null for a built-in game. */
export function frameOf(config: Config, game: Game): GameFrame | null {
  const { embedUrl, uploadPage, orientation, worksOnPhones, threaded } = game;
  const place = embedUrl
    ? outsidePlace(config, game, embedUrl)
    : uploadPage && uploadPlace(config, game, uploadPage);
  if (!place) return null;
  const size = fixedSizeOf(game);
  return { ...place, size, orientation, threaded, works_on_phones: worksOnPhones };
}

/** They are all about the opaque sandbox. */
export function warningsOf({ gamesDomain }: Config, { warnings }: Game): string[] {
  return gamesDomain ? [] : warnings;
}
