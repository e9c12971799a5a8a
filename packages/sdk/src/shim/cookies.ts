/** A frame from another site is refused plain cookies, which a game alone in its tab could keep. */
import { applyChanges, type Entries } from '../protocol';
import { standInForCookies } from '../sandbox/cookies';

const FOR_FRAMES = '; SameSite=None; Secure; Partitioned';
const PROBE = 'playloft-probe=1';
const JAR = 'playloft:cookies';

function sticks(attributes: string): boolean {
  document.cookie = PROBE + attributes;
  const isKept = document.cookie.includes(PROBE);
  document.cookie = `${PROBE}${attributes}; Max-Age=0`;
  return isKept;
}

function keepInLocalStorage(): void {
  const entries: Entries = new Map(JSON.parse(localStorage.getItem(JAR) ?? '[]'));
  standInForCookies({
    entries,
    write(changes) {
      applyChanges(entries, changes);
      localStorage.setItem(JAR, JSON.stringify([...entries]));
    },
  });
}

export function keepCookiesInFrames(): void {
  if (sticks('')) return;
  if (!sticks(FOR_FRAMES)) return keepInLocalStorage();
  Object.defineProperty(document, 'cookie', {
    configurable: true,
    get: () => Reflect.get(Document.prototype, 'cookie', document),
    set(text) {
      Reflect.set(Document.prototype, 'cookie', `${text}${FOR_FRAMES}`, document);
    },
  });
}
