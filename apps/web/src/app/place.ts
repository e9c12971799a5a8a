/**
 * Back returns to the link that was followed. The browser keeps only a distance from the top, which
 * is wrong once rows have loaded later or been added above, as Continue playing is.
 */
import { useEffect, useLayoutEffect } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

interface Place {
  scrolled: number;
  link?: { href: string; section: string | undefined; index: number; top: number };
}

/** How long a page may take to load as far as the place, and how long it is then held there. */
const SEEK_MS = 3000;
const HOLD_MS = 400;

/** By the key of each entry in the history. */
const places = new Map<string, Place>();

function sectionOf(link: Element): string | undefined {
  return link.closest('section')?.getAttribute('aria-label') ?? undefined;
}

function linksTo(href: string, section: string | undefined): HTMLAnchorElement[] {
  const links = [...document.querySelectorAll<HTMLAnchorElement>('main a, footer a')];
  return links.filter((link) => link.href === href && sectionOf(link) === section);
}

function placeAt(target: EventTarget | null): Place {
  const link =
    target instanceof Element ? target.closest<HTMLAnchorElement>('main a, footer a') : null;
  if (!link) return { scrolled: scrollY };
  const [href, section] = [link.href, sectionOf(link)];
  const index = linksTo(href, section).indexOf(link);
  return {
    scrolled: scrollY,
    link: { href, section, index, top: link.getBoundingClientRect().top },
  };
}

/** Whether the page has loaded far enough to get there. */
function goTo({ scrolled, link }: Place): boolean {
  const found = link && linksTo(link.href, link.section)[link.index];
  if (!link || !found) {
    scrollTo(0, scrolled);
    return !link && Math.abs(scrollY - scrolled) < 1;
  }
  if (document.activeElement !== found) {
    // Not in a game's page, whose keys are the game's.
    if (!document.querySelector('.theatre')) found.focus({ preventScroll: true });
    found.scrollIntoView({ behavior: 'instant', block: 'nearest', inline: 'nearest' });
  }
  scrollBy(0, found.getBoundingClientRect().top - link.top);
  return true;
}

/** Returns a function that gives up, as any move of her own also does. */
function returnTo(place: Place): () => void {
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  for (const type of ['wheel', 'pointerdown', 'keydown']) {
    addEventListener(type, stop, { signal: stopper.signal, passive: true });
  }
  let untilMs = performance.now() + SEEK_MS;
  function step(): void {
    if (stopper.signal.aborted) return;
    if (goTo(place)) untilMs = Math.min(untilMs, performance.now() + HOLD_MS);
    if (performance.now() < untilMs) requestAnimationFrame(step);
    else stop();
  }
  step();
  return stop;
}

export function useReturnToPlace(): void {
  const { key } = useLocation();
  const isReturn = useNavigationType() === NavigationType.Pop;

  useEffect(() => {
    const note = ({ target }: Event): void => void places.set(key, placeAt(target));
    addEventListener('click', note, true);
    addEventListener('submit', note, true);
    return () => {
      removeEventListener('click', note, true);
      removeEventListener('submit', note, true);
    };
  }, [key]);

  useLayoutEffect(() => {
    const place = isReturn ? places.get(key) : undefined;
    return place && returnTo(place);
  }, [key, isReturn]);
}
