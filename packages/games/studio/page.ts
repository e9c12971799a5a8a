/**
 * The games without the site around them.
 *
 *   /?game=SLUG                    the player
 *   /?game=SLUG&language=TAG       the same in a language, such as en-XA, the pseudo-language
 *   /?replay=SLUG                  the golden run, in the replay viewer
 *   /?cover=SLUG&width=W&height=H  the cover, at that size in pixels; with &emblem, without its title
 */
import '@fontsource-variable/fredoka';
import { mountPlayer, mountReplay, type Replay } from '@playloft/engine/player';
import type { Cover } from '@playloft/engine/stage';
import { loadGame } from '../src/browser';
import '../src/scripts.css';

const COVER_HEIGHT = 600;

const covers = import.meta.glob<Cover>('../src/*/cover.ts', { import: 'cover' });
const goldens = import.meta.glob<Replay>('../src/*/golden.json', { import: 'default' });
const query = new URLSearchParams(location.search);

function listGames(main: HTMLElement): void {
  for (const path of Object.keys(covers)) {
    const slug = path.split('/')[2] ?? '';
    const link = Object.assign(document.createElement('a'), { href: `?game=${slug}`, text: slug });
    main.append(link, document.createElement('br'));
  }
}

/** Words go and single letters stay, as on a card or a tile. The canvas notes where the title was. */
function leaveOutTitle(pen: CanvasRenderingContext2D): void {
  for (const method of ['fillText', 'strokeText'] as const) {
    const paint = pen[method].bind(pen);
    pen[method] = (words, x, y, ...rest) => {
      if (!/\p{L}{2}/u.test(words)) return paint(words, x, y, ...rest);
      const isLow = pen.getTransform().transformPoint({ x, y }).y > pen.canvas.height / 2;
      pen.canvas.dataset.title = isLow ? 'below' : 'above';
    };
  }
}

async function showCover(main: HTMLElement, slug: string): Promise<void> {
  const cover = await covers[`../src/${slug}/cover.ts`]?.();
  const width = Number(query.get('width') ?? 1200);
  const height = Number(query.get('height') ?? 600);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  if (!cover || !pen) throw new Error(`There is no cover for "${slug}"`);
  const zoom = height / COVER_HEIGHT;
  pen.scale(zoom, zoom);
  if (query.has('emblem')) leaveOutTitle(pen);
  cover(pen, { width: width / zoom, height: COVER_HEIGHT });
  main.append(canvas);
}

async function show(main: HTMLElement): Promise<void> {
  await document.fonts.load('700 16px "Fredoka Variable"');
  const coverSlug = query.get('cover');
  if (coverSlug) return showCover(main, coverSlug);

  const slug = query.get('game') ?? query.get('replay') ?? '';
  const language = query.get('language') ?? 'en';
  if (language !== 'en') await (await import('./languages')).loadLanguage(language, slug);
  const game = await loadGame(slug);
  if (!game) return listGames(main);
  const golden = query.has('replay') && (await goldens[`../src/${slug}/golden.json`]?.());
  const mounted = golden ? mountReplay(main, game, golden) : mountPlayer(main, game);
  // Any change of address closes the game, as leaving its page on the site does.
  addEventListener('hashchange', () => mounted.destroy());
}

await show(document.querySelector('main') ?? document.body);
