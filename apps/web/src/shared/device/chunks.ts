/** Loads code on first use. A deploy removes old files, so a failure first tries the new page. */
import { type ComponentType, createElement, lazy } from 'react';
import { t } from '../../messages';
import { OFFLINE, Offline } from '../../ui/states';
import { ChunkFailure } from './ChunkFailure';

const TIMEOUT_MS = 120_000;
const RELOADED_KEY = 'reloadedForChunk';

export class ChunkError extends Error {}

/** Notes the chunk that a reload is for, or none, and returns the one noted before. */
function swapNote(name: string): string | null {
  try {
    const former = sessionStorage.getItem(RELOADED_KEY);
    sessionStorage.setItem(RELOADED_KEY, name);
    return former;
  } catch {
    // Without a note a reload could loop, so act as if it has been tried.
    return name;
  }
}

function dropNote(name: string): void {
  const former = swapNote('');
  if (former && former !== name) swapNote(former);
}

export async function loadChunk<Module>(
  name: string,
  load: () => Promise<Module>,
): Promise<Module> {
  const timeout = new Promise<never>((_, reject) => setTimeout(reject, TIMEOUT_MS));
  try {
    const module = await Promise.race([load(), timeout]);
    dropNote(name);
    return module;
  } catch (cause) {
    if (navigator.onLine && swapNote(name) !== name) {
      location.reload();
      await timeout.catch(() => undefined);
    }
    const message = navigator.onLine ? t('Loading chunk {name} failed', { name }) : OFFLINE.title;
    throw new ChunkError(message, { cause });
  }
}

type PropsOf<Component> = Component extends ComponentType<infer Props> ? Props : never;

/** `React.lazy` for a page, by its export's name. Its failure is the error page's to show, unless she is offline. */
export function lazyPage<Module, Name extends keyof Module & string>(
  name: Name,
  load: () => Promise<Module>,
): ComponentType<PropsOf<Module[Name]>> {
  return lazy(async () => {
    const page = await loadChunk(name, load).then(
      (module) => module[name],
      (error: unknown) => {
        if (navigator.onLine) throw error;
        return () => createElement(Offline, { onRetry: () => location.reload() });
      },
    );
    return { default: page as ComponentType<PropsOf<Module[Name]>> };
  });
}

/** The same for a dialog, a menu or a section, whose failure must not end a game in progress. */
export function lazyPart<Module, Name extends keyof Module & string>(
  name: Name,
  load: () => Promise<Module>,
): ComponentType<PropsOf<Module[Name]>> {
  return lazy(async () => {
    const part = await loadChunk(name, load).then(
      (module) => module[name],
      ({ message }: ChunkError) =>
        () =>
          createElement(ChunkFailure, { message }),
    );
    return { default: part as ComponentType<PropsOf<Module[Name]>> };
  });
}
