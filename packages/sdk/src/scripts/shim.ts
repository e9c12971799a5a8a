/** Runs first in each page of an upload on its own origin, where storage is the browser's own. */
import { VERSION_PARAM } from '@playloft/contracts';
import { keepCookiesInFrames } from '../shim/cookies';
import { startShim } from '../shim/start';

const address = new URL(location.href);
if (address.searchParams.has(VERSION_PARAM)) {
  // A cookie holds it from here on, and the game sees the plain address that it was made for.
  address.searchParams.delete(VERSION_PARAM);
  history.replaceState(history.state, '', address);
}
document.currentScript?.remove();
keepCookiesInFrames();
startShim();
