/** Within the server's limit of two calls a second. */
const GAP_MS = 600;

/** A game waits no longer than this for the site. What it sent is on the device by then. */
const PATIENCE_MS = 3000;

function after(ms: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(() => resolve(undefined), ms));
}

/**
 * A game may save on every frame. Requests that come while `send` is under way or resting share
 * its next turn. The result is undefined if that fails or takes long.
 */
export function paced<Result>(send: () => Promise<Result>): () => Promise<Result | undefined> {
  let rested: Promise<unknown> = Promise.resolve();
  let next: Promise<Result | undefined> | undefined;
  return () => {
    if (next) return next;
    const turn = rested.then(() => {
      next = undefined;
      return send().catch(() => undefined);
    });
    rested = turn.then(() => after(GAP_MS));
    next = Promise.race([turn, after(PATIENCE_MS)]);
    return next;
  };
}
