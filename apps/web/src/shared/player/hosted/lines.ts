/** Answers the lines that a game's frame opens. packages/sdk/src/protocol.ts describes them. */
import { HELLO, type Lines } from '@playloft/sdk/protocol';
import { connect, type Connection, PortMessenger, type RemoteProxy } from 'penpal';

/** The same methods, with arguments that could be anything. */
type Untrusting<Line extends keyof Lines> = {
  [Name in keyof Lines[Line]['page']]: Lines[Line]['page'][Name] extends (
    ...args: never[]
  ) => infer Result
    ? (...args: unknown[]) => Result
    : never;
};

export type Game<Line extends keyof Lines> = RemoteProxy<Lines[Line]['game']>;

interface OpenLine<Line extends keyof Lines> {
  game: Promise<Game<Line>>;
  /** Aborts when the page at the other end has gone. */
  signal: AbortSignal;
}

export type Answers = { [Line in keyof Lines]?: (line: OpenLine<Line>) => Untrusting<Line> };

/** A page that has gone may still have its last saves on their way. */
const LINGER_MS = 5000;
const MAX_LINES = 200;

function isWithin(source: Window | null, frame: Window | null): boolean {
  if (!source || !frame) return false;
  return source === frame || (source.parent !== source && isWithin(source.parent, frame));
}

/** `origin` is the one that the game must speak from, where that is known. */
export function answerLines(
  frame: HTMLIFrameElement,
  origin: string | undefined,
  answers: Answers,
  signal: AbortSignal,
): void {
  const open = new Set<{ source: Window; name: string; end: () => void }>();
  let count = 0;

  function answer(source: Window, name: keyof Lines, port: MessagePort): void {
    const ending = new AbortController();
    let arrive = (_game: Connection['promise']): void => {};
    const game = new Promise((resolve) => (arrive = resolve));
    // A line that is closed before it is open has no one to tell.
    game.catch(() => undefined);
    const methods = answers[name]?.({ game: game as Promise<never>, signal: ending.signal });
    const connection = connect({ messenger: new PortMessenger({ port }), methods });
    arrive(connection.promise);
    count += 1;
    const line = { source, name, end };
    function end(): void {
      open.delete(line);
      ending.abort();
      setTimeout(() => {
        count -= 1;
        connection.destroy();
      }, LINGER_MS);
    }
    open.add(line);
  }

  function hear(event: MessageEvent<unknown>): void {
    const { type, line: name } = Object(event.data);
    const [source, [port]] = [event.source as Window | null, event.ports];
    if (type !== HELLO || !port || typeof name !== 'string' || !Object.hasOwn(answers, name))
      return;
    // Every opaque origin is "null", so only the window tells this game from another.
    if (!source || !isWithin(source, frame.contentWindow)) return;
    if (origin !== undefined && event.origin !== origin) return;
    for (const line of open) {
      if (line.source.closed || (line.source === source && line.name === name)) line.end();
    }
    if (count < MAX_LINES) answer(source, name as keyof Lines, port);
  }

  addEventListener('message', hear, { signal });
  signal.addEventListener('abort', () => open.forEach((line) => line.end()));
}
