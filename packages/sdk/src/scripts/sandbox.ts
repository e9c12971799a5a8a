/**
 * Runs first in each page of an upload that has no origin of its own. Games read their storage at
 * once, and it must be asked of the portal, so the rest of the page is held back until it has come.
 */
import { openLine } from '../line';
import { type Change, entriesUnder, PREFIXES, TAB_ENTRY } from '../protocol';
import { standInForCookies } from '../sandbox/cookies';
import { standInForDatabases } from '../sandbox/databases';
import { createKeeper, type Keeper } from '../sandbox/keeper';
import { loadOwnMediaWithCors } from '../sandbox/media';
import { standInForStorage } from '../sandbox/storage';
import { standInForWorkers } from '../sandbox/workers';
import { startShim } from '../shim/start';

/** The parser reads all that follows this tag as text. */
async function holdPageBack(): Promise<string> {
  const doctype = document.doctype ? new XMLSerializer().serializeToString(document.doctype) : '';
  document.write('<plaintext hidden>');
  await new Promise((resolve) => addEventListener('load', resolve));
  // A page that is opened anew from within its `load` event gets no second one.
  await new Promise((resolve) => setTimeout(resolve));
  return doctype + (document.querySelector('plaintext')?.textContent ?? '');
}

/** Once the portal's page is unloading it can keep nothing more, so it asks for last saves first. */
function leave(): void {
  dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
  dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
}

async function openKeeper(): Promise<Keeper> {
  // Changes that are told before the entries come are among them.
  let hear = (_changes: Change[]): void => {};
  const page = await openLine('storage', { changed: (changes) => hear(changes), leave });
  if (!page) return createKeeper(new Map(), () => {});
  const { entries, tab } = await page.read();
  const keeper = createKeeper(entries, (changes) => void page.write(changes));
  hear = (changes) => keeper.hear(changes);
  if (entries.get(TAB_ENTRY) !== tab) {
    const ended = entriesUnder(entries, PREFIXES.session);
    keeper.write([
      [TAB_ENTRY, tab],
      ...ended.map(([key]): Change => [PREFIXES.session + key, undefined]),
    ]);
  }
  return keeper;
}

/** Engines test for these by name, and then fail on touching them. */
function hideWhatIsDenied(): void {
  for (const name of ['caches', 'cookieStore', 'SharedWorker'])
    Reflect.deleteProperty(window, name);
  for (const name of ['serviceWorker', 'storage', 'locks']) {
    Reflect.deleteProperty(Navigator.prototype, name);
  }
}

async function start(): Promise<void> {
  const workerScript = new URL('worker.js', (document.currentScript as HTMLScriptElement).src);
  const [html, keeper] = await Promise.all([holdPageBack(), openKeeper()]);
  await standInForDatabases(keeper);
  // This removes every listener, so ours are added after it.
  document.open();
  standInForStorage(keeper);
  standInForCookies(keeper);
  standInForWorkers(keeper, workerScript.href, () => document.baseURI);
  loadOwnMediaWithCors();
  hideWhatIsDenied();
  startShim();
  document.write(html);
  document.close();
}

void start();
