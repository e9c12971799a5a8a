/** Where an added game runs, and what its frame may do. */
import { createHash } from 'node:crypto';
import { GAME_FILES_ROOT, type GameFrame, gamePath } from '@playloft/contracts';
import type { Config } from '../../platform/config';
import type { Game } from '../../platform/database/client';

const PLAYING = 'allow-scripts allow-pointer-lock allow-orientation-lock allow-forms allow-modals';
/** With an origin that is not the portal's, a game may keep it. Without, its origin is opaque. */
const OWN_ORIGIN = `${PLAYING} allow-same-origin`;
/** Distributors' ads open in new tabs. No frame may steer the portal's own tab. */
const OUTSIDE = `${OWN_ORIGIN} allow-popups allow-popups-to-escape-sandbox`;

export function uploadSandbox({ GAMES_URL }: Config): string {
  return GAMES_URL ? OWN_ORIGIN : PLAYING;
}

/** Empty unless uploads have a domain of their own, where each game has a subdomain. */
export function originOfGame({ GAMES_URL }: Config, gameId: number | string): string {
  return GAMES_URL?.replace('://', `://g${gameId}.`) ?? '';
}

export function folderOfGame(gameId: number | string): string {
  return `games/${gameId}/`;
}

export function folderOfUpload(gameId: number | string, uploadId: string): string {
  return `${folderOfGame(gameId)}${uploadId}/`;
}

/** Games made on Windows or a Mac ask for their files in any case and any Unicode form. */
export function foldedPath(path: string): string {
  return path.normalize('NFC').toLowerCase();
}

/** A file is stored under a hash, so that no name in a zip or a request ever reaches the disk. */
export function keyOfFile(folder: string, path: string): string {
  return folder + createHash('sha256').update(foldedPath(path)).digest('hex');
}

function outsideFrame(config: Config, game: Game, embedUrl: string): GameFrame {
  const url = new URL(embedUrl);
  if (
    game.externalId?.startsWith('GameDistribution:') ||
    /(^|\.)gamedistribution\.com$/.test(url.hostname)
  ) {
    url.searchParams.set('gd_sdk_referrer_url', config.PUBLIC_URL + gamePath(game.slug));
  }
  return { url: url.href, sandbox: OUTSIDE, provider: url.hostname };
}

/** Null for a built-in game. */
export function frameOf(config: Config, game: Game): GameFrame | null {
  const { id, embedUrl, uploadId, uploadPage } = game;
  if (embedUrl) return outsideFrame(config, game, embedUrl);
  if (!uploadId || !uploadPage) return null;
  const page = uploadPage.split('/').map(encodeURIComponent).join('/');
  const url = `${originOfGame(config, id)}${GAME_FILES_ROOT}/${id}/${uploadId}/${page}`;
  return { url, sandbox: uploadSandbox(config), provider: null };
}

const NO_SAVES =
  'Unity and Godot games save in IndexedDB, which needs a separate games domain (GAMES_URL). This game will play, but not save.';

export function warningsOf(
  config: Config,
  { engine, warnings }: Pick<Game, 'engine' | 'warnings'>,
): string[] {
  const needsDomain = engine === 'unity' || engine === 'godot';
  return needsDomain && !config.GAMES_URL ? [...warnings, NO_SAVES] : warnings;
}
