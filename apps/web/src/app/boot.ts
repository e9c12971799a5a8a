/**
 * The page's first script. The app is large, so what the visitor came for has the line to itself
 * first: the covers of the server's sketch, or the game that a link led to.
 */
import { addressUnder, CHOICE_KEY, learnWords, PREFIX } from '../shared/device/language';
import { readText } from '../shared/device/storage';
import { storedUserId } from '../shared/session/loginHint';
import { giveHeadStart } from '../shared/player/headStart';

/** The app waits no longer than this for a slow cover or game. */
const PATIENCE_MS = 3000;

function nextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

async function fillSketch(): Promise<void> {
  const covers = document.querySelectorAll<HTMLImageElement>('.sketch img');
  const work = [...covers].map((cover) => cover.decode());
  const stage = document.querySelector<HTMLElement>('[data-game]');
  const slug = stage?.dataset['game'];
  const profile = storedUserId();
  if (stage && slug && (!profile || stage.dataset['players']))
    work.push(giveHeadStart(stage, slug, profile));
  if (work.length === 0) return;
  // The app asks for the same files again, and reports any that fail.
  await Promise.allSettled(work);
  await nextPaint();
}

/** An address with no prefix opens in the language that she once chose, if it is still offered. */
function followChoice(): boolean {
  const chosen = PREFIX ? undefined : readText(CHOICE_KEY);
  const others = document.querySelector<HTMLMetaElement>('meta[name="other-languages"]')?.content;
  if (!chosen || !others?.split(' ').includes(chosen)) return false;
  location.replace(addressUnder(`/${chosen}`));
  return true;
}

async function boot(): Promise<void> {
  if (followChoice()) return;
  // Of all that an old browser may lack, one of these two came last.
  if (!('toSorted' in Array.prototype && 'roundRect' in CanvasRenderingContext2D.prototype)) {
    await import('../shared/device/oldBrowsers');
  }
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.race([fillSketch(), patience]);
  // Beside the app rather than after it, or its first screen would be laid out twice.
  document.fonts
    .load(`1em ${getComputedStyle(document.body).fontFamily.split(',')[0]}`)
    .catch(() => undefined);
  await learnWords('site');
  await import('./main');
}

void boot();
