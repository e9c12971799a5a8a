/**
 * Home's first covers as plain links, which show and work while the app's script is on its way.
 * The app draws over them, and its `sketch.css` puts them where it will.
 */
import { coverPath, type Game, gamePath } from '@playloft/contracts';
import escapeHtml from 'escape-html';
import type { Page } from './page';

const LARGE_COVERS = 2;
const COVERS = 6;
/** A smaller catalogue is laid out otherwise. */
const FEWEST_GAMES = 9;

export interface Sketch {
  head: string[];
  body: string;
}

function sourceOf({ image }: Game, place: number): string {
  return escapeHtml(coverPath(image, place < LARGE_COVERS ? 'square' : 'small'));
}

function cover(game: Game, place: number): string {
  const picture = `<img src="${sourceOf(game, place)}" alt="${escapeHtml(game.name)}" referrerpolicy="no-referrer">`;
  return `<a href="${escapeHtml(gamePath(game.slug))}" style="--cover:${escapeHtml(game.color)}">${picture}</a>`;
}

export function sketchOf({ firstData }: Page): Sketch | undefined {
  const games = firstData?.dashboard?.games ?? [];
  if (games.length < FEWEST_GAMES) return undefined;
  return {
    head: games
      .slice(0, LARGE_COVERS)
      .map(
        (game, place) =>
          `<link rel="preload" as="image" fetchpriority="high" referrerpolicy="no-referrer" href="${sourceOf(game, place)}">`,
      ),
    body: `<div class="sketch"><div>${games.slice(0, COVERS).map(cover).join('')}</div></div>`,
  };
}
