/**
 * A page's first screen in plain HTML, which shows while the app's script is on its way. Its covers
 * are links that already work. The app draws over it, and its `sketch.css` puts things in place.
 */
import {
  coverPath,
  type CoverShape,
  type Dashboard,
  findListing,
  type Game,
  type GameDetails,
  gamePath,
  LISTING_TITLES,
  type ShownRow,
  type SiteSettings,
} from '@playloft/contracts';
import escapeHtml from 'escape-html';
import { t } from '../../../messages';
import type { Words } from '../../../platform/words/words';
import type { Page } from './page';

const LARGE_COVERS = 2;
const HOME_COVERS = 6;
/** As many as a phone shows, since more would hold up a welcome's picture. */
const COVERS_UNDER_A_PICTURE = 3;
/** A smaller catalogue is laid out otherwise. */
const FEWEST_HOME_GAMES = 9;
const LISTING_COVERS = 12;

function cover(game: Game, shape: CoverShape, priority: 'high' | 'auto'): string {
  const path = game.navigate.startsWith('/') ? game.navigate : gamePath(game.slug);
  const source = escapeHtml(coverPath(game.image, shape));
  const picture = `<img src="${source}" alt="${escapeHtml(game.name)}" fetchpriority="${priority}" referrerpolicy="no-referrer">`;
  return `<a href="${escapeHtml(path)}" style="--cover:${escapeHtml(game.color)}">${picture}</a>`;
}

function wall(games: Game[]): string {
  if (games.length < FEWEST_HOME_GAMES) return '';
  const covers = games
    .slice(0, HOME_COVERS)
    .map((game, place) =>
      place < LARGE_COVERS ? cover(game, 'square', 'high') : cover(game, 'small', 'auto'),
    );
  return `<div class="sketch-covers sketch-wall">${covers.join('')}</div>`;
}

/** The app's own markup, under the same classes. */
function welcome({ title, text, picture, button, link }: ShownRow & { kind: 'welcome' }): string {
  const parts = [
    `<h2>${escapeHtml(title)}</h2>`,
    text && `<p>${escapeHtml(text)}</p>`,
    button && `<a href="${escapeHtml(link)}">${escapeHtml(button)}</a>`,
  ];
  const image = picture && `<img src="${escapeHtml(picture)}" alt="" fetchpriority="high">`;
  return `<section class="welcome"><div>${parts.join('')}</div>${image}</section>`;
}

function gamesRow({ title, layout, games }: ShownRow & { kind: 'games' }, count: number): string {
  const covers = games.slice(0, count).map((game) => cover(game, 'small', 'auto'));
  return `<section class="sketch-row"><h2>${escapeHtml(title)}</h2><div class="sketch-covers sketch-${layout}">${covers.join('')}</div></section>`;
}

/** It leaves room for the main menu, where there is one. */
function frame({ lists_categories, main_menu }: SiteSettings, html: string, name = ''): string {
  const hasMenu = lists_categories || main_menu.length > 0;
  return `<div class="${['sketch', name, !hasMenu && 'sketch-bare'].filter(Boolean).join(' ')}">${html}</div>`;
}

/** Down to the first covers, or to a row whose height the server cannot know. */
function home({ rows, games }: Dashboard, site: SiteSettings): string {
  let html = '';
  let hasPicture = false;
  // A first visit has nothing in these.
  for (const row of rows.filter(({ kind }) => !['continue', 'for_you', 'ad'].includes(kind))) {
    if (row.kind === 'games')
      html += gamesRow(row, hasPicture ? COVERS_UNDER_A_PICTURE : HOME_COVERS);
    if (row.kind === 'wall') html += wall(games);
    if (row.kind !== 'welcome') break;
    html += welcome(row);
    hasPicture ||= row.picture !== '';
  }
  return html && frame(site, html);
}

function listing(site: SiteSettings, words: Words, title: string, games: Game[]): string {
  const covers = games.slice(0, LISTING_COVERS).map((game) => cover(game, 'small', 'auto'));
  const heading = `<header><strong>${escapeHtml(words.say(title))}</strong>${escapeHtml(words.say(t('Free to play')))}</header>`;
  return frame(
    site,
    `${heading}<div class="sketch-covers">${covers.join('')}</div>`,
    'sketch-listing',
  );
}

/** No picture here, since it would hold up the game's own code, which starts in `data-game`. */
function stage(game: GameDetails, { flags }: SiteSettings, words: Words): string {
  const { name, slug } = game;
  // Only the app knows whether a logged-in player is a child, whom Casino turns away.
  const forPlayers = game.category.includes('Casino')
    ? ''
    : game.coins && flags.coins
      ? 'recorded'
      : 'local';
  const waiting = words.say(t('{name} is on its way…', { name }));
  const screen = `<div class="theatre-screen" data-game="${escapeHtml(slug)}" data-players="${forPlayers}"><p>${escapeHtml(waiting)}</p></div>`;
  return `<div class="sketch-game"><div class="theatre"><div class="theatre-stage theatre-docked">${screen}<div class="theatre-dock"></div></div></div></div>`;
}

function titleOf(name: string, { own_listings }: SiteSettings): string {
  const builtIn = findListing(name);
  return builtIn
    ? LISTING_TITLES[builtIn]
    : (own_listings.find(({ slug }) => slug === name)?.title ?? '');
}

/** A game's other addresses are laid out otherwise. */
function screenOf(page: Page, path: string, site: SiteSettings, words: Words): string {
  const { dashboard, listing: shelf, tagged, game } = page.firstData ?? {};
  if (dashboard) return home(dashboard, site);
  if (shelf) return listing(site, words, titleOf(shelf.name, site), shelf.page.games);
  if (tagged?.tag) return listing(site, words, page.heading ?? '', tagged.games);
  const isPlayable = game && page.gameSlug && !game.isComingSoon;
  return isPlayable && path === page.path ? stage(game, site, words) : '';
}

/** `path` is the address that was asked for, without its language's prefix. */
export function sketchOf(page: Page, path: string, site: SiteSettings, words: Words): string {
  const screen = screenOf(page, path, site, words);
  const logo = `<img class="logo" src="${escapeHtml(site.logo_url ?? '/favicon.svg')}" alt="">`;
  const home = `<a href="/" aria-label="${escapeHtml(site.name)}">${logo}<span>${escapeHtml(site.name.toUpperCase())}</span></a>`;
  const html = screen && `<div class="sketch-header">${home}<i></i><i></i><i></i></div>${screen}`;
  return html.replaceAll('<a href="/', `<a href="${words.prefix}/`);
}
