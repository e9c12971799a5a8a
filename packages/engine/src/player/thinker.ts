import type { Thought } from '../rules';
import type { Game } from '../stage';
import type { Ask } from '../stage/forethought';

/** Starts the game's worker at the first question. If it cannot load, no question gets an answer. */
export function openThinker({ thinker }: Game, signal: AbortSignal): Ask | undefined {
  if (!thinker) return undefined;
  let started: { worker: Worker; failed: Promise<undefined> } | undefined;

  function start(worker: Worker): NonNullable<typeof started> {
    signal.addEventListener('abort', () => worker.terminate());
    const failed = new Promise<undefined>((resolve) => {
      worker.addEventListener('error', () => resolve(undefined));
    });
    return { worker, failed };
  }

  return async (question) => {
    const { worker, failed } = (started ??= start(thinker()));
    const { port1: mine, port2: theirs } = new MessageChannel();
    const answered = new Promise<Thought>((resolve) => {
      mine.addEventListener('message', ({ data }: MessageEvent<Thought>) => resolve(data));
    });
    mine.start();
    worker.postMessage(question, [theirs]);
    return Promise.race([answered, failed]).finally(() => mine.close());
  };
}
