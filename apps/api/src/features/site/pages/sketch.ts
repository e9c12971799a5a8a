/**
 * A page's first screen in plain HTML, which shows while the app's script is on its way. Its covers
 * are links that already work. The app draws over it, and its `sketch.css` puts things in place.
 */
import {
  coverPath,
  type CoverShape,
  type Game,
  gamePath,
  LISTING_TITLES,
  tagHeading,
} from '@playloft/contracts';
import escapeHtml from 'escape-html';
import type { Page } from './page';

const LARGE_COVERS = 2;
const HOME_COVERS = 6;
/** A smaller catalogue is laid out otherwise. */
const FEWEST_HOME_GAMES = 9;
const LISTING_COVERS = 12;

function cover(game: Game, shape: CoverShape, priority: 'high' | 'auto'): string {
  const path = game.navigate.startsWith('/') ? game.navigate : gamePath(game.slug);
  const source = escapeHtml(coverPath(game.image, shape));
  const picture = `<img src="${source}" alt="${escapeHtml(game.name)}" fetchpriority="${priority}" referrerpolicy="no-referrer">`;
  return `<a href="${escapeHtml(path)}" style="--cover:${escapeHtml(game.color)}">${picture}</a>`;
}

function home(games: Game[]): string {
  if (games.length < FEWEST_HOME_GAMES) return '';
  const covers = games
    .slice(0, HOME_COVERS)
    .map((game, place) =>
      place < LARGE_COVERS ? cover(game, 'square', 'high') : cover(game, 'small', 'auto'),
    );
  return `<div class="sketch sketch-home"><div>${covers.join('')}</div></div>`;
}

function listing(title: string, games: Game[]): string {
  const covers = games.slice(0, LISTING_COVERS).map((game) => cover(game, 'small', 'auto'));
  const heading = `<header><strong>${escapeHtml(title)}</strong>Free to play</header>`;
  return `<div class="sketch sketch-listing">${heading}<div>${covers.join('')}</div></div>`;
}

/** No picture here, since it would hold up the game's own code, which starts in `data-game`. */
function stage({ name, slug }: Game): string {
  const screen = `<div class="theatre-screen" data-game="${escapeHtml(slug)}"><p>${escapeHtml(name)} is on its way…</p></div>`;
  return `<div class="sketch-game"><div class="theatre"><div class="theatre-stage theatre-docked">${screen}<div class="theatre-dock"></div></div></div></div>`;
}

/** A game's other addresses are laid out otherwise. */
function screenOf(page: Page, path: string): string {
  const { dashboard, listing: shelf, tagged, game } = page.firstData ?? {};
  if (dashboard) return home(dashboard.games);
  if (shelf) return listing(LISTING_TITLES[shelf.name], shelf.page.games);
  if (tagged?.tag) return listing(tagHeading(tagged.tag.title), tagged.games);
  const isPlayable = game && page.gameSlug && !game.isComingSoon;
  return isPlayable && path === page.path ? stage(game) : '';
}

/** `path` is the address that was asked for. */
export function sketchOf(page: Page, path: string, siteName: string): string {
  const screen = screenOf(page, path);
  const home = `<a href="/">${escapeHtml(siteName.toUpperCase())}</a>`;
  return screen && `<div class="sketch-header">${home}<i></i><i></i><i></i></div>${screen}`;
}
