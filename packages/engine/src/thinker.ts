import { answer, type Opponent, type Question, type Rules } from './rules';

/** A rejection would not reach the page, which thinks for itself after an error. */
function tellPage(error: unknown): void {
  setTimeout(() => {
    throw error;
  });
}

/** All that a game's `thinker.ts` does: it answers the page's questions, in a worker. */
export function thinkHere(opponent: Opponent, prepare?: Rules['prepare']): void {
  const prepared = Promise.resolve(prepare?.());
  addEventListener('message', ({ data, ports: [reply] }: MessageEvent<Question>) => {
    prepared.then(() => reply?.postMessage(answer(opponent, data))).catch(tellPage);
  });
}
