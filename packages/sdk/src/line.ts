import { connect, PortMessenger, type RemoteProxy } from 'penpal';
import { HELLO, type Hello, type Lines } from './protocol';

export type Page<Line extends keyof Lines> = RemoteProxy<Lines[Line]['page']>;

/** A Playloft page answers at once. Only another site's never does. */
const ANSWER_MS = 5000;

/** Undefined outside a Playloft page. */
export async function openLine<Line extends keyof Lines>(
  line: Line,
  methods: Lines[Line]['game'],
): Promise<Page<Line> | undefined> {
  // The top window and not the parent, since a game may run in a frame of its own making.
  if (!window.top || window.top === window) return undefined;
  const { port1: port, port2 } = new MessageChannel();
  window.top.postMessage({ type: HELLO, line } satisfies Hello, '*', [port2]);
  const connection = connect<Lines[Line]['page']>({
    messenger: new PortMessenger({ port }),
    methods,
  });
  return Promise.race([connection.promise, silence()]);
}

/** Counts short waits, so that a game that holds the thread while it loads does not use them up. */
async function silence(): Promise<undefined> {
  const stepMs = 100;
  for (let waitedMs = 0; waitedMs < ANSWER_MS; waitedMs += stepMs) {
    await new Promise((resolve) => setTimeout(resolve, stepMs));
  }
}
