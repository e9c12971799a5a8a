/** Keeps a page up with its room: by a socket where there can be one, and by asking in any case. */
import { HEARTBEAT_MS, NEWS_PATH } from '@playloft/contracts';
import { addressOf, API_URL, isTemporary } from '../../../shared/api/client';
import { setClock } from './time';

export interface Following<Room> {
  ask(): Promise<Room>;
  /** The socket's one message. */
  subscription(): object;
  /** Asks often even with a socket. */
  isHurried?(): boolean;
  /** True if this was news. */
  hear(room: Room): boolean;
  /** It goes on after a failure that may pass, and stops after any other. */
  fail(error: Error): void;
}

const POLL_MS = 1500;
const RECONNECT_MS = { first: 500, most: 30_000 };

/** Returns what stops it. */
export function followRoom<Room>(following: Following<Room>): () => void {
  const stopper = new AbortController();
  const { signal } = stopper;
  let socket: WebSocket | undefined;
  let isLive = false;
  let isClockSet = false;
  let failures = 0;
  let nextAsk: ReturnType<typeof setTimeout> | undefined;
  let nextConnect: ReturnType<typeof setTimeout> | undefined;

  function planAsk(hasFailed = false): void {
    clearTimeout(nextAsk);
    const isCalm = isLive && !hasFailed && !following.isHurried?.();
    if (!signal.aborted) nextAsk = setTimeout(() => void ask(), isCalm ? HEARTBEAT_MS : POLL_MS);
  }

  async function ask(): Promise<void> {
    try {
      const [room] = await Promise.all([following.ask(), isClockSet || setClock()]);
      isClockSet = true;
      if (signal.aborted) return;
      // A socket that has missed something may have died without a word, as on a change of network.
      if (following.hear(room) && isLive) connect();
      planAsk();
    } catch (error) {
      if (signal.aborted) return;
      following.fail(Object(error));
      if (isTemporary(error)) planAsk(true);
      else stopper.abort();
    }
  }

  function disconnect(): void {
    clearTimeout(nextConnect);
    if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
    isLive = false;
  }

  function connect(): void {
    disconnect();
    const address = new URL(addressOf(NEWS_PATH), new URL(API_URL, location.href));
    address.protocol = address.protocol.replace('http', 'ws');
    try {
      socket = new WebSocket(address);
    } catch {
      // Some filters forbid sockets outright, and then the asking does it all.
      return;
    }
    socket.onopen = () => socket?.send(JSON.stringify(following.subscription()));
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      [isLive, failures] = [true, 0];
      // While moves keep coming there is nothing to ask.
      const isNews = isClockSet && following.hear(JSON.parse(data));
      if (isNews || following.isHurried?.()) planAsk();
    };
    socket.onclose = () => {
      if (isLive) void ask();
      isLive = false;
      const pauseMs = Math.min(RECONNECT_MS.most, RECONNECT_MS.first * 2 ** failures++);
      nextConnect = setTimeout(connect, pauseMs * (1 + Math.random()));
    };
  }

  /** A phone that has slept has lost its socket, and its sense of time. */
  function wake(): void {
    if (document.hidden) return;
    isClockSet = false;
    disconnect();
    void ask().then(() => signal.aborted || connect());
  }

  document.addEventListener('visibilitychange', wake, { signal });
  addEventListener('online', wake, { signal });
  const network: EventTarget | undefined = Object(navigator).connection;
  network?.addEventListener('change', wake, { signal });
  signal.addEventListener('abort', () => {
    clearTimeout(nextAsk);
    disconnect();
  });
  void ask().then(() => signal.aborted || connect());
  return () => stopper.abort();
}

/** Sends a call that may be repeated, until it is answered or no longer wanted. */
export async function insist<Answer>(
  send: () => Promise<Answer>,
  isWanted: () => boolean,
): Promise<Answer> {
  for (;;) {
    try {
      return await send();
    } catch (error) {
      if (!isTemporary(error) || !isWanted()) throw error;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS / 2));
    }
  }
}
