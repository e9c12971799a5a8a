/** Safari has no idle callbacks, so there it waits about as long as a page takes to settle. */
const FALLBACK_MS = 100;

/** Calls back when the browser has time to spare, or after `patienceMs`. Returns a way to cancel. */
export function whenIdle(work: () => void, patienceMs: number): () => void {
  if (typeof requestIdleCallback !== 'function') {
    const timer = setTimeout(work, FALLBACK_MS);
    return () => clearTimeout(timer);
  }
  const request = requestIdleCallback(work, { timeout: patienceMs });
  return () => cancelIdleCallback(request);
}
