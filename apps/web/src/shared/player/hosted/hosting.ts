/** Serves one frame of an added game, for as long as it is on the page. */
import { GAME_SIDE_PX } from '@playloft/contracts';
import type { ProblemKind, Room } from '@playloft/sdk/protocol';
import { answerDoor, answerStorage } from './keeping';
import { answerLines, type Answers } from './lines';
import { type Place, settleAt } from './places';

/** What the page around a frame gives it, and wants to hear. */
export interface Host {
  /** Called once for each frame. */
  sdk(signal: AbortSignal): NonNullable<Answers['sdk']>;
  onStart?(facts: { isInSandbox: boolean; hasThreads: boolean }): void;
  onProblem?(kind: ProblemKind, text: string): void;
  /** The device would not keep something that the game stored. */
  onUnsaved?(): void;
}

interface Hosting {
  gameId: number | string;
  place: Place;
  host: Host;
  onRoom: (room: Room | null) => void;
  /** The game's own origin cannot be used from this device. */
  onShutOut: () => void;
}

/** A first visit to an origin may wait for its certificate to be issued. */
const DOOR_MS = 20_000;
/** A door that has loaded has spoken, so a silent one is the browser's error page. */
const SILENT_DOOR_MS = 1000;
const MAX_PROBLEM_LENGTH = 500;

function roomIn(sent: unknown): Room | null {
  const { width, height } = Object(sent);
  const isSide = (side: unknown): side is number =>
    typeof side === 'number' && side >= GAME_SIDE_PX.least && side <= GAME_SIDE_PX.most;
  return isSide(width) && (height === null || isSide(height)) ? { width, height } : null;
}

/** Returns what to call once the frame has spoken from its own origin. */
function watchDoor(
  frame: HTMLIFrameElement,
  onShutOut: () => void,
  signal: AbortSignal,
): () => void {
  const heard = new AbortController();
  const giveUpAfter = (ms: number): void =>
    void setTimeout(() => heard.signal.aborted || signal.aborted || onShutOut(), ms);
  giveUpAfter(DOOR_MS);
  frame.addEventListener('load', () => giveUpAfter(SILENT_DOOR_MS), { signal: heard.signal });
  return () => heard.abort();
}

export function hostFrame(frame: HTMLIFrameElement, hosting: Hosting, signal: AbortSignal): void {
  const { gameId, place, host, onRoom, onShutOut } = hosting;
  const answers: Answers = { sdk: host.sdk(signal) };
  const hear = place.kind === 'door' ? watchDoor(frame, onShutOut, signal) : undefined;

  if (place.kind !== 'outside') {
    answers.shim = () => {
      // A game's service worker may answer in the door's place.
      hear?.();
      return {
        started: (hasThreads) =>
          host.onStart?.({
            isInSandbox: place.kind === 'sandbox',
            hasThreads: hasThreads === true,
          }),
        needsRoom: (room) => onRoom(roomIn(room)),
        report(kind, text) {
          if (typeof text !== 'string') return;
          host.onProblem?.(kind === 'missing' ? kind : 'error', text.slice(0, MAX_PROBLEM_LENGTH));
        },
      };
    };
  }
  if (place.kind === 'sandbox') {
    answers.storage = answerStorage(gameId, () => host.onUnsaved?.(), signal);
  }
  if (place.kind === 'door') {
    const door = answerDoor(gameId, (isUsable) =>
      isUsable ? settleAt(gameId, place) : onShutOut(),
    );
    answers.door = (line) => {
      hear?.();
      return door(line);
    };
  }
  answerLines(frame, place.origin, answers, signal);
}
