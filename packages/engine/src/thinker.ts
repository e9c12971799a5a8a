import { answer, type Opponent, type Question } from './rules';

/** All that a game's `thinker.ts` does: it answers the page's questions, in a worker. */
export function thinkHere(opponent: Opponent): void {
  addEventListener('message', ({ data, ports: [reply] }: MessageEvent<Question>) => {
    reply?.postMessage(answer(opponent, data));
  });
}
