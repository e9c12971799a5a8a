/** What every page of an upload gets, wherever it runs. */
import { adapterFor } from '@playloft/contracts';
import { createPlayloft } from '../index';
import { openLine } from '../line';
import { keepPageStill } from './keys';
import { watchProblems } from './problems';
import { watchRoom } from './room';
import { onSource } from './sources';

/** A frame that is taken out of its page gets no `beforeunload`, in which many games save. */
function warnBeforeUnloading(): void {
  let isWarned = false;
  addEventListener('beforeunload', () => (isWarned = true));
  // She is playing on, so that warning was of a download or of a departure called off.
  for (const input of ['pointerdown', 'keydown']) {
    addEventListener(input, () => (isWarned = false), true);
  }
  addEventListener('pagehide', () => {
    if (!isWarned) dispatchEvent(new Event('beforeunload', { cancelable: true }));
  });
}

export function startShim(): void {
  globalThis.Playloft = createPlayloft();
  onSource(HTMLScriptElement.prototype, (_script, address) => adapterFor(address) ?? address);
  if (window.top === window) return;

  warnBeforeUnloading();
  keepPageStill();
  const opening = openLine('shim', {});
  watchProblems((kind, text) => void opening.then((page) => page?.report(kind, text)));
  if (parent === window.top) {
    void opening.then((page) => page?.started(Boolean(globalThis.crossOriginIsolated)));
    watchRoom((room) => void opening.then((page) => page?.needsRoom(room)));
  }
}
